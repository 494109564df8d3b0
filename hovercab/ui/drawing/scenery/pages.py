"""Many tiles share a texture, so that one call draws them all."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from arcade.gl import Context, Texture2D

from hovercab.art.pen import Rgba
from hovercab.ui.drawing.textures import texture

SIDE = 256  # of a tile, in pixels
COARSE = 1.5  # pixels to a unit. Below this a tile is half as wide, or it would take too long.
BAND = 64  # rows of a tile that are kept together; an empty band is not kept at all
STRIP = 64  # a band is kept as wide as its paint, in steps of so many columns
HEIGHT = 2048  # a frame has no time to make a larger page


class Place(NamedTuple):
    """Where a band is kept: its texture, and its corner and room in that."""

    page: Texture2D
    x: int
    y: int
    width: int
    content: int = 0  # the hash of its pixels


class Pages:
    """Textures as wide as a tile, which hold bands. They are made as they are needed."""

    def __init__(self, context: Context, scale: float, spare: Iterable[Texture2D] = ()) -> None:
        """`spare` ones, of an earlier picture at this scale, are used first."""
        self._context, self.side = context, SIDE if scale >= COARSE else SIDE // 2
        self._spare = iter(spare)
        self._free: defaultdict[int, list[Place]] = defaultdict(list)  # by their width
        self._taken: dict[int, Place] = {}  # by their content
        self._users: Counter[int] = Counter()
        self.made: list[Texture2D] = []

    def store(self, band: Rgba) -> Place:
        """Bands that are alike, as those of a clear sky, share one place."""
        content = hash(pixels := band.tobytes())
        if content not in self._taken:
            place = self._taken[content] = self._room_for(band.shape[1])._replace(content=content)
            place.page.write(pixels, viewport=(place.x, place.y, band.shape[1], BAND))
        self._users[content] += 1
        return self._taken[content]

    def free(self, place: Place) -> None:
        self._users[place.content] -= 1
        if not self._users[place.content]:
            del self._users[place.content], self._taken[place.content]
            self._free[place.width].append(place)

    def _room_for(self, columns: int) -> Place:
        """From the narrowest place that will do, of which the rest stays free."""
        width = ceil(columns / STRIP) * STRIP
        room = next((it for it in range(width, self.side, STRIP) if self._free[it]), self.side)
        if not self._free[room]:
            if (page := next(self._spare, None)) is None:
                self.made.append(page := texture(self._context, (self.side, HEIGHT)))
            self._free[room] = [Place(page, 0, y, room) for y in range(0, HEIGHT, BAND)]
        place = self._free[room].pop()
        if rest := room - width:
            self._free[rest].append(place._replace(x=place.x + width, width=rest))
        return place._replace(width=width)
