"""A load on a cable, in imagined flights."""

import numpy as np

from components.units import STEP
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.steering.plans import TICKS


class Cable:
    """The load's corner and speed, by tick, axis and plan."""

    def __init__(self, frame: Airframe, seconds: float, count: int) -> None:
        assert frame.load
        load, tow = frame.load.body, frame.load.tow
        self.place, self.speed = np.empty((2, TICKS + 1, 2, count))
        self.place[0], self.speed[0] = [[load.x], [load.y]], [[load.vx], [load.vy]]
        self.tug = np.zeros((2, count))  # the speed that it gave the craft in the latest tick
        self._length = tow.cable
        self._gives = tow.weight / (1 + tow.weight)
        self._ends = np.array([[(load.width - frame.body.width) / 2], [-frame.body.height]])
        self._lying = np.full(count, tow.resting)
        self._seconds, self._pull = seconds, frame.pull
        self._keep = (1 - frame.thickness) ** max(seconds, STEP)

    def pull(self, tick: int, craft: Floats, speed: Floats, wind: float) -> None:
        """Move the load on, and let the cable pull at it and at the craft."""
        going = self.speed[tick]
        falling = going * self._keep + np.array([[wind], [self._pull]]) * self._seconds
        after = np.where(self._lying, going, falling)
        there = self.place[tick] + (going + after) * (self._seconds / 2)
        along = there + self._ends - craft
        length = np.hypot(along[0], along[1]) + 1e-9
        along /= length
        taut = length > self._length
        stretch = along * ((length - self._length) * taut)
        parting = along * (np.maximum(((after - speed) * along).sum(axis=0), 0) * taut)
        self.tug = parting * self._gives
        craft += stretch * self._gives
        speed += self.tug
        self.place[tick + 1] = there - stretch * (1 - self._gives)
        self.speed[tick + 1] = after - parting * (1 - self._gives)
        self._lying &= ~taut
