"""Where everything will be, if the craft keeps out of it: found by letting a spare world run."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from components.base import Component, Entity
from components.flight import Body, Seat
from components.hazards import Deadly
from components.loads import Tow
from components.looks import Look
from components.machines import Field, Portal, Pusher, Stompable, Switch
from components.mask import Bitmap, Mask
from components.places import Deck, Gate, Lock, Origin, Pump, Scenery
from components.states import Finished
from hovercab.pilot.arrays import Floats
from systems.shared.raster import unpack
from systems.world import Snapshot, World

# A thing with no other components than these stays where it is.
STILL = {Body, Mask, Look, Origin, Scenery, Deck, Pump, Deadly, Switch, Lock, Portal, Field, Gate}
SMALL = 50  # a thing that is no wider and higher than this together counts as its box
SLICES = 8
FEWEST_LOOKS = 12  # that are worth restoring the spare world for

Row = tuple[float, ...]  # a box by its four edges, and then these:
THING, HARM = 4, 5
GOAL, SHOVES, SOLID, HURTS = range(4)  # the first only says where a thing is
SHUT_GATE = 0  # in place of its entity: as a goal, it would be thought harmless
NOBODY = (-1e5, -1e5, -1e5, -1e5, -1, GOAL)
WATCHED: list[tuple[type[Component], int]] = [
    *((kind, GOAL) for kind in (Deck, Switch, Stompable, Tow)),
    *((Deadly, HURTS), (Stompable, HURTS), (Scenery, SOLID), (Deck, SOLID), (Pusher, SHOVES)),
]


def is_still(world: World, thing: Entity) -> bool:
    return STILL.issuperset(map(type, world.parts(thing)))


class Forecaster:
    """Runs the spare world."""

    def __init__(
        self, spare: World, craft: Entity, stride: int, mind_the_time: Callable[[], None]
    ) -> None:
        self.stride = stride  # steps from one row to the next
        self._spare = spare
        self._craft = craft
        self._mind_the_time = mind_the_time
        self._still = {thing for thing, _ in spare.query(Body) if is_still(spare, thing)}

    def rows(self, world: World) -> list[Row]:
        """The things that may move, as they are now."""
        rows: list[Row] = [
            (body.x, body.y, body.x + body.width, body.y + body.height, SHUT_GATE, SOLID)
            for _, (body, gate) in world.query(Body, Gate)
            if not gate.open
        ]
        seen = set(self._still)
        for kind, harm in WATCHED:
            for thing, (body, part) in world.query(Body, kind, without=Seat):
                if thing in seen or (isinstance(part, Tow) and part.craft is not None):
                    continue
                x, y, width, height = body.x, body.y, body.width, body.height
                shaped = harm >= SOLID and width + height > SMALL and world.find(thing, Mask)
                if shaped and shaped.pixels:
                    for left, top, right, bottom in _slices(shaped.pixels):
                        rows.append((x + left, y + top, x + right, y + bottom, thing, harm))
                else:
                    rows.append((x, y, x + width, y + height, thing, harm))
                if harm != GOAL:
                    seen.add(thing)
        return rows

    def forecast(self, snapshot: Snapshot, step: int) -> "Forecast":
        spare = self.lend(snapshot)
        spare.add(self._craft, Finished(cleared=False))
        return Forecast(self, spare.snapshot(), step)

    def lend(self, snapshot: Snapshot) -> World:
        """The spare world, to do with as one likes."""
        self._spare.restore(snapshot)
        return self._spare

    def watch(self, since: Snapshot, times: int) -> tuple[list[list[Row]], Snapshot]:
        spare, seen = self.lend(since), []
        for _ in range(times):
            self._mind_the_time()
            seen.append(self.rows(spare))
            spare.step(self.stride)
        return seen, spare.snapshot()


class Forecast:
    """From one moment on, for as long as it is asked."""

    def __init__(self, forecaster: Forecaster, snapshot: Snapshot, step: int) -> None:
        self._forecaster = forecaster
        self._snapshot = snapshot
        self.first_step = step
        self._table = np.empty((0, 1, len(NOBODY)), np.float32)

    def ahead(self, step: int, times: int) -> Floats:
        """By time, thing and column."""
        first = (step - self.first_step) // self._forecaster.stride
        if (lacking := first + times - len(self._table)) > 0:
            seen, self._snapshot = self._forecaster.watch(
                self._snapshot, max(lacking, FEWEST_LOOKS)
            )
            known, places, _ = self._table.shape
            shape = known + len(seen), max(places, *map(len, seen)), len(NOBODY)
            table = np.full(shape, NOBODY, np.float32)
            table[:known, :places] = self._table
            for time, rows in enumerate(seen, start=known):
                if rows:
                    table[time, : len(rows)] = rows
            self._table = table
        return self._table[first : first + times]

    def holds(self, world: World) -> bool:
        """Whether things are as foreseen: some take notice of the craft."""
        rows = self._forecaster.rows(world)
        foreseen = self.ahead(world.clock.step, 1)[0]
        if len(rows) != np.count_nonzero(foreseen[:, THING] >= 0):
            return False
        return not rows or bool(np.abs(foreseen[: len(rows), :4] - np.array(rows)[:, :4]).max() < 1)


def track(table: Floats, thing: Entity | None) -> Floats:
    """A thing's corner at each time at which it is there."""
    its = (table[:, :, THING] == thing) & (table[:, :, HARM] == GOAL)
    times = np.flatnonzero(its.any(axis=1))
    return table[times, its.argmax(axis=1)[times], :2]


@lru_cache(maxsize=512)
def _slices(shape: Bitmap) -> list[tuple[int, int, int, int]]:
    """A few upright boxes that cover a shape."""
    pixels = unpack(shape)
    boxes = list[tuple[int, int, int, int]]()
    stride = max(8, -(-shape.width // SLICES))
    for first in range(0, shape.width, stride):
        ys, xs = np.nonzero(pixels[:, first : first + stride])
        if len(ys):
            left, right = first + int(xs.min()), first + int(xs.max()) + 1
            top, bottom = int(ys.min()), int(ys.max()) + 1
            if boxes and boxes[-1][1:] == (top, left, bottom):
                left = boxes.pop()[0]
            boxes.append((left, top, right, bottom))
    return boxes
