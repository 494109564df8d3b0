"""The places in a shift that a theme's life can be `on`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from components.shapes import Box
from hovercab.art.scenery.silhouette import CELL, silhouette
from hovercab.loading.looks.life import Life
from hovercab.loading.shifts.description import Deco, Shift, Sign, Solid
from hovercab.loading.shifts.solids import all_scenery
from systems.shared.raster import rasterize

MOST_COPIES = 60  # of a picture, on a screen; with more, a frame would be dear
MOST_SCREENS = 25  # a larger field gets no more
MOST_LIGHTHOUSES, DRIPS = 3, 8
LARGEST_SIGN = 3000  # square units
LANTERN_WIDTH, LANTERN_HEIGHT = 44, 20
DRIP_ROOM = 30

T = TypeVar("T")


class Anchor(NamedTuple):
    """A place in the field that a moving picture is fixed to."""

    x: float
    y: float
    across: float = 1.0  # the picture is stretched by these
    down: float = 1.0


def anchors(shift: Shift, life: Life) -> list[Anchor]:
    found = _FINDERS[life.on](shift) if life.on in _FINDERS else _decos(shift, life.on)
    return _some(shift, found, max(MOST_COPIES // max(life.count * life.train, 1), 1))


def _some(shift: Shift, found: Sequence[T], on_a_screen: int) -> list[T]:
    most = round(on_a_screen * min(shift.screens, MOST_SCREENS))
    return list(found) if len(found) <= most else Random(0).sample(found, most)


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
    return _some(shift, lanterns, MOST_LIGHTHOUSES)


def _overhangs(shift: Shift) -> list[Anchor]:
    """Undersides with room below."""
    if shift.scrolls:
        cell, solid = CELL, silhouette(shift)
    else:
        cell = 1
        solid = rasterize(all_scenery(shift), 0, 0, shift.width, shift.height)
    room = DRIP_ROOM // cell
    spots = np.flatnonzero(solid[:-room] & ~solid[1 : 1 - room] & ~solid[room:]).tolist()
    chosen = (divmod(spot, solid.shape[1]) for spot in _some(shift, spots, DRIPS))
    return [Anchor((column + 0.5) * cell, row * cell) for row, column in chosen]


_FINDERS = {
    "field": _field,
    "sea": _sea,
    "sign": _signs,
    "lighthouse": _lighthouses,
    "overhang": _overhangs,
}
