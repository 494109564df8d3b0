"""The goal of the moment, and the ways to it."""

import numpy as np

from components.base import Value
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.goals import Edges, Goal
from hovercab.pilot.explorer.maps.crossing_times import CRUISE
from hovercab.pilot.explorer.maps.terrain import Terrain
from hovercab.pilot.explorer.maps.time_map import TimeMap

ROUND_AN_END = 30  # units more, to turn and come down


class Course(Value):
    """If the goal moves, the map leads to all of its way."""

    goal: Goal
    terrain: Terrain
    map: TimeMap
    moves: bool
    in_the_way: Edges | None  # where the goal's own thing would be hit, from its corner
    after: float = 0.0  # seconds from there to the end of the errand

    def seconds(self, x: Floats, y: Floats, across: Floats, down: Floats) -> Floats:
        """From places in the field, which are also given from the corner of the goal's thing."""
        mapped: Floats = self.map.seconds.take(self.terrain.cells(x, y))
        if not self.moves:
            return mapped
        left, top, right, bottom = self.goal.box
        gap = np.hypot(across - (left + right) / 2, down - (top + bottom) / 2)
        if self.in_the_way:  # from below, the way leads round one end
            left, top, right, _ = self.in_the_way
            middle, half = (left + right) / 2, (right - left) / 2
            round_it = np.abs(half - np.abs(across - middle)) + (down - top) + half + ROUND_AN_END
            gap = np.where(down > top + 0.5, round_it, gap)
        both: Floats = np.maximum(mapped, gap / CRUISE) + np.minimum(mapped, gap / CRUISE) / 4
        return both
