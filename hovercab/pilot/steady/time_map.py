"""Maps of about how many seconds it takes to a stop, from everywhere."""

from functools import cached_property

import numpy as np

from hovercab.pilot.arrays import Flags, Floats, pooled
from hovercab.pilot.model.chart import AMPLE_ROOM
from hovercab.pilot.model.survey import ALWAYS_BUSY, AS_GOOD_AS_CLOSED, NO_WAY, Stop, Survey
from hovercab.pilot.steady.grid import Grid, seconds_of_flight

CELLS = (4, 2, 1)  # a finer grid is for passages that a coarser one misses

# How much slower than open sky a place counts. A lane is where a lift or a mover passes.
BESIDE_A_WALL = 1.2
IN_A_LANE, SHY_OF_A_LANE = 0.7, 10.0
WHILE_BUSY = 2.5

TOWARD_THE_MIDDLE = 0.4  # how much the middle of a deck is preferred to the nearest end
CUSHION = 12  # a craft may aim this far into the deck: the legs will stop it


class TimeMap:
    """The ways to one stop. A `shy` map keeps out of lanes, however long the way round."""

    def __init__(self, survey: Survey, stop: Stop, cell: int, *, shy: bool) -> None:
        self._survey = survey
        self.stop = stop
        self.cell = cell
        is_open = survey.open_toward(stop)
        arrivals = survey.arrivals(stop)
        # The finest grid must miss no passage, so its cell is open if any position in it is.
        finest = cell == survey.chart.finest_cell
        self._open = pooled(is_open, cell) if finest else is_open[::cell, ::cell]
        self._busy = busy = survey.busyness(stop, cell)

        slowness = 1 + BESIDE_A_WALL * (1 - survey.chart.room[::cell, ::cell] / AMPLE_ROOM) ** 2
        slowness += (SHY_OF_A_LANE if shy else IN_A_LANE) * (busy > 0)
        slowness += np.where(busy > ALWAYS_BUSY, AS_GOOD_AS_CLOSED, WHILE_BUSY * busy**2)
        slowness += AS_GOOD_AS_CLOSED * survey.lifts_at_their_lowest(cell)
        start = np.full(slowness.shape, np.inf)
        rows, columns = np.nonzero(arrivals if finest else arrivals[:, ::cell])
        columns //= cell if finest else 1
        if len(rows):
            off_middle = np.abs(columns - (columns.min() + columns.max()) / 2) * cell
            start[-(-rows // cell), columns] = TOWARD_THE_MIDDLE * off_middle / survey.cruise_x
        seconds = self._spread(start, slowness)

        if stop is not None:
            for cells in range(1, CUSHION // cell + 1):
                seconds[cells:] = np.minimum(seconds[cells:], start[:-cells])
        self.to_stop = Grid(seconds, cell, survey.chart.top)

    def may_aim_at(self) -> Flags:
        places = self._survey.open_toward(self.stop).copy()
        arrivals = self._survey.arrivals(self.stop)
        for row in np.flatnonzero(arrivals.any(axis=1) & (self.stop is not None)):
            places[row + 1 : row + 1 + CUSHION] |= arrivals[row]
        return places

    @cached_property
    def to_shelter(self) -> Grid | None:
        """To the nearest place outside all lanes, if there are lanes."""
        if not self._busy.any():
            return None
        start = np.where(self._open & (self._busy == 0), 0.0, np.inf)
        return Grid(self._spread(start, np.ones(start.shape)), self.cell, self._survey.chart.top)

    def _spread(self, start: Floats, slowness: Floats) -> Floats:
        slowness = np.where(self._open, slowness, np.inf)
        return seconds_of_flight(self._survey, self.cell, start, slowness)


class TimeMaps:
    """Makes each map when it is first needed."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._made: dict[tuple[Stop, int, bool], TimeMap] = {}
        self._between: dict[tuple[Stop, Stop], tuple[int, float]] = {}

    def to(self, stop: Stop, cell: int, *, shy: bool = False) -> TimeMap:
        cell = max(cell, self._survey.chart.finest_cell)
        if (stop, cell, shy) not in self._made:
            self._made[stop, cell, shy] = TimeMap(self._survey, stop, cell, shy=shy)
        return self._made[stop, cell, shy]

    def cell(self, start: Stop, stop: Stop) -> int:
        """The coarsest grid that shows a way."""
        return self._measured(start, stop)[0]

    def seconds(self, start: Stop, stop: Stop) -> float:
        """`NO_WAY` if the scenery leaves none."""
        return self._measured(start, stop)[1]

    def _measured(self, start: Stop, stop: Stop) -> tuple[int, float]:
        if (start, stop) not in self._between:
            places = self._survey.arrivals(start)
            for cell in CELLS:
                if (seconds := self.to(stop, cell).to_stop.least(places)) < NO_WAY:
                    break
            self._between[start, stop] = cell, seconds
        return self._between[start, stop]
