"""Many tiles share a texture, so that one call draws them all."""

from itertools import product
from math import ceil
from typing import NamedTuple

from arcade.gl import Context, Texture2D

from hovercab.art.pen import Rgba
from hovercab.ui.drawing.textures import texture

WIDTH = 256  # pixels. In a narrow page, a tile's rows lie close together in memory.
TALLEST, LATER = 8192, 1536  # a frame has no time to make one larger than the latter


class Place(NamedTuple):
    """Where a tile is kept: its texture, and its corner in that."""

    page: Texture2D
    x: int
    y: int


class Pages:
    """Textures that hold square tiles of one size. They are made as they are needed."""

    def __init__(self, context: Context, side: int, expected: int) -> None:
        """Room for so many tiles is made at once."""
        self._context, self._side = context, side
        self._free: list[Place] = []
        while (lacking := expected - len(self._free)) > 0:
            self._add_page(min(ceil(lacking * side / WIDTH) * side, TALLEST))

    def store(self, pixels: Rgba) -> Place:
        if not self._free:
            self._add_page(LATER)
        page, x, y = place = self._free.pop()
        page.write(pixels.data, viewport=(x, y, self._side, self._side))
        return place

    def _add_page(self, height: int) -> None:
        page = texture(self._context, (WIDTH, height))
        ys, xs = range(0, height, self._side), range(0, WIDTH, self._side)
        self._free[:0] = [Place(page, x, y) for y, x in product(ys, xs)]

    def free(self, place: Place) -> None:
        self._free.append(place)
