"""One texture for all sprites, so that one call draws them."""

from collections.abc import Hashable
from typing import TypeAlias

from arcade.gl import Context

from hovercab.art.edges import Edges, grown
from hovercab.art.pen import Rgba, painted_box
from hovercab.art.sprite import Sprite
from hovercab.ui.drawing.quads import SLOT
from hovercab.ui.drawing.textures import texture

NARROWEST, WIDEST = 2048, 4096
LOWEST, HIGHEST = 1024, 2048  # it grows when one shift has filled it twice
SCREENS_WIDE = 1.4  # no wider than it must be: it takes time to make, and much memory
BORDER = 48  # is more than a baked picture adds to its edges

Slot: TypeAlias = tuple[bytes, int]  # packed as a SLOT, and its area in pixels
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

    @property
    def largest(self) -> tuple[int, int]:
        return self.texture.width - BORDER, HIGHEST - BORDER

    def fit(self, screen_width: int) -> None:
        """Start again, with room for a screen of so many pixels."""
        width = min(max(round(SCREENS_WIDE * screen_width), NARROWEST), WIDEST)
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
        if self._bottom > LOWEST / 2:
            self.empty()

    def empty(self) -> None:
        self.slots.clear()
        self.groups = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # the next free corner, by their height
        self._bottom = 0

    def add(self, sprite: Sprite, pixels: Rgba, edges: Edges) -> bool:
        """Give a sprite its slot, if there is room."""
        pixels, edges = _trimmed(pixels, edges)
        height, width, _ = pixels.shape
        room, depth = self.texture.size
        shelf = min(_shelf_for(height), depth)
        x, y = self._shelves.get(shelf, (room, 0))
        if x + width > room:
            x, y = 0, self._bottom
            if y + shelf > depth:
                return False
            self._bottom += shelf
        self._shelves[shelf] = x + width, y
        self.texture.write(pixels.tobytes(), viewport=(x, y, width, height))
        # Half of its clear border is left out, or filtering would reach into what lies beside it.
        region = grown((x, y, x + width, y + height), -0.5)
        edges = grown(edges, -0.5 * (edges[2] - edges[0]) / width)
        shares = (at / side for at, side in zip(region, (room, depth) * 2, strict=True))
        self.slots[sprite] = SLOT.pack(*edges, *shares), width * height
        return True


def _shelf_for(height: int) -> int:
    """Sprites of about one height share a shelf, so that little room is lost above them."""
    step = 1 << max(height.bit_length() - 2, 4)
    return -(-height // step) * step


def _trimmed(pixels: Rgba, edges: Edges) -> tuple[Rgba, Edges]:
    """Without its empty margins, which cost as much to draw, but for a border of one pixel."""
    left, top, right, bottom = map(int, grown(painted_box(pixels) or (1, 1, 2, 2), 1))
    x, y, size = edges[0], edges[1], (edges[2] - edges[0]) / pixels.shape[1]
    inner = x + left * size, y + top * size, x + right * size, y + bottom * size
    return pixels[top:bottom, left:right], inner
