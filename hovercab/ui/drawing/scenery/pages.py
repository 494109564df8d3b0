"""Many tiles share a texture, so that one call draws them all."""

from itertools import product
from typing import NamedTuple

from arcade.gl import Context, Texture2D

from hovercab.art.pen import Rgba
from hovercab.ui.drawing.textures import texture

PAGE = 256, 4096  # pixels. In a narrow one, a tile's rows lie close together in memory.


class Place(NamedTuple):
    """Where a tile is kept: its texture, and its corner in that."""

    page: Texture2D
    x: int
    y: int


class Pages:
    """Textures that hold square tiles of one size. They are made as they are needed."""

    def __init__(self, context: Context, side: int) -> None:
        self._context, self._side = context, side
        self._free: list[Place] = []

    def store(self, pixels: Rgba) -> Place:
        if not self._free:
            page = texture(self._context, PAGE)
            ys, xs = (range(0, length, self._side) for length in reversed(PAGE))
            self._free = [Place(page, x, y) for y, x in product(ys, xs)]
        page, x, y = place = self._free.pop()
        page.write(pixels.data, viewport=(x, y, self._side, self._side))
        return place

    def free(self, place: Place) -> None:
        self._free.append(place)
