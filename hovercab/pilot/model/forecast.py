"""Where things go that do not simply swing: found by letting a world run without the craft."""

from time import monotonic

import numpy as np

from components.base import Entity
from components.flight import Body
from components.units import steps
from hovercab.pilot.arrays import Floats
from hovercab.play.flight import Flight

HORIZON = steps(20)  # what does not move in this time is taken to stand still


class Forecast:
    """It holds for whatever pays no heed to the craft. The real flight finds out the rest."""

    def __init__(self, flight: Flight, things: list[Entity], deadline: float) -> None:
        self.things, self._deadline = things, deadline
        self._rows: list[list[tuple[float, float, float, float]]] = []  # by step and thing
        if self.things:
            ghost = Flight(flight.shift)
            self._world, self._code = ghost.world, flight.shift.code
            self._world.despawn(ghost.craft)

    def track(self, thing: Entity, first: int, last: int) -> Floats:
        """x, y, vx and vy in each of these steps. Past the deadline, all stays as last seen."""
        while len(self._rows) <= last:
            if self._rows and monotonic() > self._deadline:
                self._rows.append(self._rows[-1])
                continue
            bodies = (self._world.find(each, Body) or _GONE for each in self.things)
            self._rows.append([(body.x, body.y, body.vx, body.vy) for body in bodies])
            with self._code.blamed():
                self._world.step()
        column = self.things.index(thing)
        return np.array([row[column] for row in self._rows[first : last + 1]])

    def moves(self, thing: Entity) -> bool:
        """With no time left to find out, it may."""
        if thing not in self.things:
            return False
        way = self.track(thing, 0, HORIZON)
        return monotonic() > self._deadline or bool(np.ptp(way, axis=0)[:2].any())


_GONE = Body(x=-10_000, y=-10_000)
