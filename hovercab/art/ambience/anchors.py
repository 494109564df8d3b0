"""The places in a shift that a theme's life can be `on`."""

from random import Random
from typing import NamedTuple

import numpy as np

from components.shapes import Box
from hovercab.loading.life import Life
from hovercab.loading.raster import rasterize
from hovercab.loading.shifts.description import Deco, Shift, Sign, Solid
from hovercab.loading.shifts.solids import all_scenery

MOST_COPIES = 60  # of a picture, over all its places; with more, a frame would be dear
MOST_LIGHTHOUSES, DRIPS = 3, 8
LARGEST_SIGN = 3000  # square units
LANTERN_WIDTH, LANTERN_HEIGHT = 44, 20
DRIP_ROOM = 30


class Anchor(NamedTuple):
    x: float
    y: float
    across: float = 1.0  # the picture is stretched by these
    down: float = 1.0


def anchors(shift: Shift, life: Life) -> list[Anchor]:
    found = _FINDERS[life.on](shift) if life.on in _FINDERS else _decos(shift, life.on)
    return _some(found, max(MOST_COPIES // max(life.count * life.train, 1), 1))


def _some(found: list[Anchor], most: int) -> list[Anchor]:
    return found if len(found) <= most else Random(0).sample(found, most)


def _decos(shift: Shift, kind: str) -> list[Anchor]:
    return [Anchor(it.x, it.y) for it in shift.scenery if isinstance(it, Deco) and it.kind == kind]


def _field(shift: Shift) -> list[Anchor]:
    return [Anchor(0, 0)]


def _sea(shift: Shift) -> list[Anchor]:
    return [] if shift.sea is None else [Anchor(0, shift.sea)]


def _signs(shift: Shift) -> list[Anchor]:
    boxes = (it.outline for it in shift.scenery if isinstance(it, Sign))
    return [Anchor(b.x, b.y, b.width, b.height) for b in boxes if b.width * b.height < LARGEST_SIGN]


def _lighthouses(shift: Shift) -> list[Anchor]:
    """By the sea, a small block of glass is a lighthouse's lantern."""
    glass = (it.outline for it in shift.scenery if isinstance(it, Solid) and it.material == "glass")
    lanterns = [
        Anchor(box.x + box.width / 2, box.y + box.height / 2)
        for box in glass
        if shift.sea is not None and isinstance(box, Box)
        if box.width <= LANTERN_WIDTH and box.height <= LANTERN_HEIGHT
    ]
    return _some(lanterns, MOST_LIGHTHOUSES)


def _overhangs(shift: Shift) -> list[Anchor]:
    """Undersides with room below."""
    solid = rasterize(all_scenery(shift), 0, 0, shift.width, shift.height)
    above, below, far = solid[:-DRIP_ROOM], solid[1 : 1 - DRIP_ROOM], solid[DRIP_ROOM:]
    spots = np.argwhere(above & ~below & ~far).tolist()
    return _some([Anchor(x + 0.5, y) for y, x in spots], DRIPS)


_FINDERS = {
    "field": _field,
    "sea": _sea,
    "sign": _signs,
    "lighthouse": _lighthouses,
    "overhang": _overhangs,
}
