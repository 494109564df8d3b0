"""Seconds over the field, held on a grid that is coarser than the chart."""

import numpy as np

from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.model.survey import NO_WAY, Survey
from hovercab.pilot.shortest_ways import one_step_on, spread

INSIDE_A_WALL = 2.5  # times slower than open sky


def seconds_of_flight(survey: Survey, cell: int, start: Floats, slowness: Floats) -> Floats:
    """From each cell to the nearest start. The rim of a wall gets a figure too, to blend with."""
    across, down = cell / survey.cruise_x, cell / survey.cruise_y
    seconds = spread(start, slowness, across, down)
    return one_step_on(seconds, INSIDE_A_WALL * across, INSIDE_A_WALL * down)


class Grid:
    def __init__(self, seconds: Floats, cell: int, top: int) -> None:
        self.cell, self._top = cell, top
        # A spare row and column let every position lie between four cells.
        self._seconds = np.pad(np.minimum(seconds, NO_WAY), (0, 1), "edge").astype(np.float32)

    def rough(self, rows: Ints, columns: Ints) -> Floats:
        """In the cells nearest to these pixels of the chart."""
        half, width = self.cell // 2, self._seconds.shape[1]
        cells: Ints = (rows + half) // self.cell * width + (columns + half) // self.cell
        return self._seconds.take(cells)

    def at(self, x: Floats, y: Floats) -> Floats:
        """Blended between cells, so that the least progress shows."""
        height, width = self._seconds.shape
        row, down = _split((y - self._top) / self.cell, height)
        column, across = _split(x / self.cell, width)
        corner = row * width + column
        flat = self._seconds.reshape(-1)
        upper, lower = flat.take(corner), flat[width:].take(corner)
        upper += (flat[1:].take(corner) - upper) * across
        lower += (flat[width + 1 :].take(corner) - lower) * across
        blended: Floats = upper + (lower - upper) * down
        return blended

    def least(self, places: Flags) -> float:
        found = np.divmod(np.flatnonzero(places), places.shape[1])  # nonzero is far slower
        return float(self.rough(*found).min(initial=NO_WAY))


def _split(place: Floats, cells: int) -> tuple[Ints, Floats]:
    place = np.minimum(np.maximum(place, 0), cells - 1.001)
    whole = place.astype(np.intp)
    return whole, (place - whole).astype(np.float32)
