"""One texture for all sprites, so that one call draws them."""

from collections.abc import Hashable, Iterator
from itertools import pairwise, product
from math import ceil, floor
from typing import TypeAlias

from arcade.gl import Context

from hovercab.art.edges import Edges, grown, in_units
from hovercab.art.pen import Rgba, painted_box
from hovercab.art.sprite import Sprite
from hovercab.ui.drawing.quads import SLOT
from hovercab.ui.drawing.shader import CORNERS
from hovercab.ui.drawing.textures import texture

CELL = 126  # pixels. A larger sprite is cut up, which packs well and leaves out its holes.
SHELF_STEP = 16  # sprites of about one height share a shelf
# It is narrow, so that a shelf that is nearly empty wastes little. A larger screen has more cells.
FEWEST_CELLS, MOST_CELLS, SCREEN_TO_A_CELL = 4, 8, 360
LOWEST, HIGHEST = 4096, 8192  # it grows when a shift has filled it twice; then any sprite fits

# A packed SLOT for each vertex, and then nothing: a MOTION joins them. And its area in pixels.
Slot: TypeAlias = tuple[tuple[bytes, ...], int]
Group: TypeAlias = tuple[bool, int, bytes]  # whether it is plain, its area, and its vertices


class Atlas:
    """One texture that holds the baked sprites, on shelves. When it is full, it is emptied."""

    def __init__(self, context: Context) -> None:
        self._context, self.texture = context, context.texture((1, 1))  # until it is fitted
        self.slots: dict[Sprite, Slot] = {}
        self.groups: dict[Hashable, Group] = {}  # of sprites that are put together
        self._scale = 0.0
        self._was_full = False  # in this shift
        self.empty()

    def fit(self, screen_width: int) -> None:
        """Start again, with room for a screen of so many pixels."""
        width = (CELL + 2) * min(max(screen_width // SCREEN_TO_A_CELL, FEWEST_CELLS), MOST_CELLS)
        if width != self.texture.width:
            self.texture = texture(self._context, (width, LOWEST), smooth=True)
        self.empty()

    def at_scale(self, scale: float, screen_width: int) -> "Atlas":
        """Itself; and emptied, if its sprites were baked at another scale."""
        if scale != self._scale:
            self._scale = scale
            self.fit(screen_width)
        return self

    def make_room(self) -> None:
        if self._was_full and self.texture.height < HIGHEST:
            self.texture = texture(self._context, (self.texture.width, HIGHEST), smooth=True)
        self._was_full = True
        self.empty()

    def begin_shift(self) -> None:
        """It gives back what it grew by, and makes room now, rather than in flight."""
        self._was_full = False
        if self.texture.height > LOWEST:
            self.texture = texture(self._context, (self.texture.width, LOWEST), smooth=True)
            self.empty()
        elif self._bottom > LOWEST / 2:
            self.empty()

    def empty(self) -> None:
        self.slots.clear()
        self.groups = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # the next free corner, by their height
        self._bottom = 0

    def add(self, sprite: Sprite, pixels: Rgba, edges: Edges) -> bool:
        """Give a sprite its slot, if there is room."""
        pixels, edges = _trimmed(pixels, edges)
        (height, width, _), slots, area = pixels.shape, list[bytes](), 0
        size, (room, depth) = (edges[2] - edges[0]) / width, self.texture.size
        for (top, bottom), (left, right) in product(_cuts(height), _cuts(width)):
            # Filtering reaches half a pixel further.
            x, y = floor(left - 0.5), floor(top - 0.5)
            cell = pixels[y : ceil(bottom + 0.5), x : ceil(right + 0.5)]
            if cell.any():
                if (corner := self._store(cell)) is None:
                    return False
                box = left, top, right, bottom
                slot = SLOT.pack(
                    *in_units(box, edges[0] / size, edges[1] / size, (1 / size, 1 / size)),
                    *in_units(box, corner[0] - x, corner[1] - y, (room, depth)),
                )
                slots += [slot] * CORNERS
                area += cell.size // 4
        self.slots[sprite] = (*slots, b""), area
        return True

    def _store(self, pixels: Rgba) -> tuple[int, int] | None:
        """Gives its corner, if there is room."""
        (height, width, _), (room, depth) = pixels.shape, self.texture.size
        shelf = ceil(height / SHELF_STEP) * SHELF_STEP
        x, y = self._shelves.get(shelf, (room, 0))
        if x + width > room:
            x, y = 0, self._bottom
            if y + shelf > depth:
                return None
            self._bottom += shelf
        self._shelves[shelf] = x + width, y
        self.texture.write(pixels.tobytes(), viewport=(x, y, width, height))
        return x, y


def _cuts(length: int) -> Iterator[tuple[float, float]]:
    """Half of the clear border is left out."""
    return pairwise([0.5, *range(CELL + 1, length - 1, CELL), length - 0.5])


def _trimmed(pixels: Rgba, edges: Edges) -> tuple[Rgba, Edges]:
    """Without its empty margins, which cost as much to draw, but for a border of one pixel."""
    left, top, right, bottom = map(int, grown(painted_box(pixels) or (1, 1, 2, 2), 1))
    x, y, size = edges[0], edges[1], (edges[2] - edges[0]) / pixels.shape[1]
    inner = x + left * size, y + top * size, x + right * size, y + bottom * size
    return pixels[top:bottom, left:right], inner
