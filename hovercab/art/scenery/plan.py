"""What there is to paint before the backdrop, and where: so a tile paints only its own part."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from msgspec.structs import replace

from hovercab.art.edges import Edges, grown
from hovercab.art.scenery.heap import Heaped, heap_of
from hovercab.art.scenery.masses import Mass
from hovercab.art.scenery.signs import GLOW_REACH, Chain, chains_of
from hovercab.loading.shifts.description import Deco, Mover, Pad, Shift, Sign
from systems.shared.raster import extent

Rigged: TypeAlias = Pad | Mover | Chain
T = TypeVar("T", bound=Heaped | Rigged)

SPILL = 6  # past a thing's outline: its shadow, or the end of its track
DECO_REACH = 104  # from its foot, with its glow


class Part(NamedTuple):
    """The scenery in some part of the field, in the order of painting."""

    rigging: Sequence[Rigged]  # what holds things up without being in the way
    heap: Sequence[Heaped]

    def likeness(self) -> list[object]:
        """Equal for parts that look alike, on whichever lines they stand."""
        return [_likeness(thing) for thing in (*self.rigging, *self.heap)]


def all_of(shift: Shift) -> Part:
    """But what has a label: rules may hide or move that, so it is drawn in each frame."""
    lifts = (pad for pad in shift.pads if pad.motion and not pad.label)
    movers = (mover for mover in shift.movers if not mover.label)
    return Part([*lifts, *movers, *chains_of(shift)], heap_of(shift))


class Plan:
    """An index of a shift's scenery, to find what lies in a tile."""

    def __init__(self, shift: Shift) -> None:
        whole = all_of(shift)
        self._rigging, self._heap = _Index(whole.rigging), _Index(whole.heap)

    def within(self, edges: Edges) -> Part:
        return Part(self._rigging.within(edges), self._heap.within(edges))


class _Index(Generic[T]):
    """Things with their bounding boxes, to be searched all at once."""

    def __init__(self, things: Sequence[T]) -> None:
        self._things = things
        self._edges = np.array([_reach(thing) for thing in things]).reshape(-1, 4).T.copy()

    def within(self, edges: Edges) -> list[T]:
        left, top, right, bottom = self._edges
        near = (left < edges[2]) & (right > edges[0]) & (top < edges[3]) & (bottom > edges[1])
        return [self._things[number] for number in np.flatnonzero(near).tolist()]


def _reach(thing: Heaped | Rigged) -> Edges:
    match thing:
        case Mass():
            return grown(tuple(thing.path.getBounds()), SPILL)
        case Sign():
            return grown(extent(thing.outline), GLOW_REACH)
        case Deco(x=x, y=y):
            return grown((x, y, x, y), DECO_REACH)
        case Chain():
            return grown((thing.x, thing.top, thing.x, thing.bottom), SPILL)
    left, top, right, bottom = extent(thing.deck if isinstance(thing, Pad) else thing.box)
    dx, dy = (thing.motion.dx, thing.motion.dy) if thing.motion else (0, 0)
    swept = left + min(dx, 0), top + min(dy, 0), right + max(dx, 0), bottom + max(dy, 0)
    return grown(swept, SPILL)


def _likeness(thing: Heaped | Rigged) -> object:
    match thing:
        case Mass():
            return thing.material, thing.outlines
        case Pad():
            return thing.deck, thing.motion
        case Chain():
            return thing
    return replace(thing, line=0)
