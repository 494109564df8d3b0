"""Where everything will be, if the craft keeps out of it: found by letting a spare world run."""

from itertools import count

import numpy as np

from components.base import Entity
from components.flight import Body, Seat
from components.hazards import Deadly
from components.loads import Tow
from components.looks import Look
from components.machines import Door, Field, Portal, Pusher, Stompable, Switch
from components.mask import Mask
from components.places import Deck, Gate, Lock, Origin, Pump, Scenery
from components.states import Finished
from hovercab.pilot.arrays import Floats
from systems.world import Snapshot, World

# A thing with no other components than these stays where it is.
STILL = {Body, Mask, Look, Origin, Scenery, Deck, Pump, Deadly, Switch, Lock, Portal, Field, Gate}
WATCHED = (Deadly, Stompable, Scenery, Deck, Pusher, Switch, Tow)

# The columns of a row, after the four edges.
THING, HARM = 4, 5
HARMLESS, SHOVES, SOLID, HURTS = range(4)
NOBODY = (-1e5, -1e5, -1e5, -1e5, -1, HARMLESS)


def is_still(world: World, thing: Entity) -> bool:
    return STILL.issuperset(map(type, world.parts(thing)))


class Lookout:
    """Runs the spare world, for one outlook at a time."""

    def __init__(self, spare: World, craft: Entity, stride: int) -> None:
        self.stride = stride  # steps from one row to the next
        self._spare, self._craft = spare, craft
        self._serial_numbers = count()
        self._running: int | None = None
        self._still = {thing for thing, _ in spare.query(Body) if is_still(spare, thing)}

    def rows(self, world: World) -> list[tuple[float, ...]]:
        """The things that may move, as they are now."""
        found = {}
        for kind in WATCHED:
            for thing, (body, part) in world.query(Body, kind, without=Seat):
                if thing in self._still or thing in found:
                    continue
                edges = body.x, body.y, body.x + body.width, body.y + body.height
                harm = _HARM[kind]
                if kind is Scenery and (door := world.find(thing, Door)):
                    edges = _still_shut(body, door)
                elif isinstance(part, Tow) and part.craft is not None:
                    continue
                found[thing] = (*edges, thing, harm)
        return list(found.values())

    def begin(self, snapshot: Snapshot) -> int:
        self.resume(next(self._serial_numbers), snapshot)
        self._spare.add(self._craft, Finished(cleared=False))
        assert self._running is not None
        return self._running

    def resume(self, outlook: int, snapshot: Snapshot) -> None:
        if self._running != outlook:
            self._spare.restore(snapshot)
            self._running = outlook

    def watch(self, times: int) -> tuple[list[list[tuple[float, ...]]], Snapshot]:
        seen = []
        for _ in range(times):
            seen.append(self.rows(self._spare))
            self._spare.step(self.stride)
        return seen, self._spare.snapshot()


class Outlook:
    """From one moment on, for as long as it is asked."""

    def __init__(self, lookout: Lookout, snapshot: Snapshot, step: int) -> None:
        self._lookout, self._snapshot, self.first_step = lookout, snapshot, step
        self._number = lookout.begin(snapshot)
        self._table = np.empty((0, 1, len(NOBODY)), np.float32)

    def ahead(self, step: int, times: int) -> Floats:
        """By time, thing and column."""
        first = (step - self.first_step) // self._lookout.stride
        if (lacking := first + times - len(self._table)) > 0:
            self._lookout.resume(self._number, self._snapshot)
            seen, self._snapshot = self._lookout.watch(max(lacking, 12))
            known, places, _ = self._table.shape
            table = np.empty((known + len(seen), max(places, *map(len, seen)), 6), np.float32)
            table[:] = NOBODY
            table[:known, :places] = self._table
            for time, rows in enumerate(seen, start=known):
                if rows:
                    table[time, : len(rows)] = rows
            self._table = table
        return self._table[first : first + times]

    def holds(self, world: World) -> bool:
        """Whether things are as foreseen: some take notice of the craft."""
        rows, foreseen = self._lookout.rows(world), self.ahead(world.clock.step, 1)[0]
        if len(rows) != np.count_nonzero(foreseen[:, THING] >= 0):
            return False
        return not rows or bool(np.abs(foreseen[: len(rows), :4] - np.array(rows)[:, :4]).max() < 1)


def track(table: Floats, thing: Entity) -> Floats | None:
    """A thing's corner by time, unless it is missing at some time."""
    corners: Floats = table[table[:, :, THING] == thing][:, :2]
    return corners if len(corners) == len(table) else None


def _still_shut(body: Body, door: Door) -> tuple[float, float, float, float]:
    left, top, right, bottom = body.x, body.y, body.x + body.width, body.y + body.height
    across, down = door.gap * body.width, door.gap * body.height
    return {
        "up": (left, top, right, bottom - down),
        "down": (left, top + down, right, bottom),
        "left": (left, top, right - across, bottom),
        "right": (left + across, top, right, bottom),
    }[door.way]


_HARM = {
    Deadly: HURTS,
    Stompable: HURTS,
    Scenery: SOLID,
    Deck: SOLID,
    Pusher: SHOVES,
    Switch: HARMLESS,
    Tow: HARMLESS,
}
