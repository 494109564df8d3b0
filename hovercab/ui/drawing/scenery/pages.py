"""Many tiles share a texture, so that one call draws them all."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade.gl import Context, Texture2D

from hovercab.art.pen import Rgba
from hovercab.ui.drawing.textures import texture

SIDE = 256  # of a tile, in pixels
COARSE = 1.5  # pixels to a unit. Below this a tile is half as wide, or it would take too long.
BAND = 64  # rows of a tile that are kept together; an empty band is not kept at all
HEIGHT = 2048  # a frame has no time to make a larger page


class Place(NamedTuple):
    """Where a band is kept: its texture, and its first row in that."""

    page: Texture2D
    y: int


class Pages:
    """Textures as wide as a tile, which hold bands. They are made as they are needed."""

    def __init__(self, context: Context, scale: float, spare: Iterable[Texture2D] = ()) -> None:
        """`spare` ones, of an earlier picture at this scale, are used first."""
        self._context, self.side = context, SIDE if scale >= COARSE else SIDE // 2
        self._spare = iter(spare)
        self._free: list[Place] = []
        self.made: list[Texture2D] = []

    def store(self, band: Rgba) -> Place:
        if not self._free:
            if (page := next(self._spare, None)) is None:
                self.made.append(page := texture(self._context, (self.side, HEIGHT)))
            self._free = [Place(page, y) for y in range(0, HEIGHT, BAND)]
        page, y = place = self._free.pop()
        page.write(band.data, viewport=(0, y, self.side, BAND))
        return place

    def free(self, place: Place) -> None:
        self._free.append(place)
