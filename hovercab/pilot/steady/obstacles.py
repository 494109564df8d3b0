"""Finds what stands between the craft and a stop, by letting it through things at a price."""

from itertools import pairwise

import numpy as np

from components.base import Entity
from components.shapes import Point
from components.units import CEILING
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.arrays import Flags, Floats, pooled
from hovercab.pilot.model.survey import Stop, Survey
from hovercab.pilot.shortest_ways import spread, way_down
from systems.shared.raster import rasterize

SQUEEZE = 30  # how much longer a way counts where the craft does not fit, or a mover is
TUNNELLING = 3000  # and where it goes through scenery
BESIDE = 24  # a mover this near to where the pilot was stuck is to blame
MOSTLY = 0.5

Cell = tuple[int, int]  # of the chart's finest grid


class Obstacles:
    def __init__(self, survey: Survey, shift: Shift) -> None:
        self.survey, self.shift = survey, shift
        self._cell = survey.chart.finest_cell
        self._down, self._across = int(survey.model.height // 2), int(survey.model.width // 2)

    def scenery(self, start: Stop, stop: Stop) -> tuple[int | None, Point | None]:
        """On the best way for the craft's middle: the line of a wall, or else the narrow place."""
        chart, cell = self.survey.chart, self._cell
        fits = pooled(self.survey.open_toward(stop), cell)
        walls = pooled(
            chart.solid[self._down :, self._across :][: chart.rows, : chart.columns], cell
        )
        slowness = np.where(walls, TUNNELLING, np.where(fits, 1.0, SQUEEZE))
        ys = np.arange(0, chart.rows, cell) + chart.top
        slowness[ys >= min(chart.deepest, self.shift.height - self._down)] = np.inf
        xs = np.arange(0, chart.columns, cell) + self._across
        left, right = self.shift.gate
        way_out = (left <= xs) & (xs < right) & (stop is None)
        slowness[(ys + self._down < CEILING)[:, None] & ~way_out] = np.inf
        goal = self._arrivals(stop) if stop is not None else ~walls & (ys == ys[0])[:, None]

        way = _way(self._arrivals(start), goal, slowness)
        if inside := [place for place in way if walls[place]]:
            x, y = self._corner(inside[-1])
            return self._line_in(x + self._across, y + self._down, cell, cell), None
        tight = [place for place in way if not fits[place]]
        if not tight:
            return None, None
        ends = (i for i, (a, b) in enumerate(pairwise(tight)) if np.ptp([a, b], axis=0).max() > 1)
        return None, self._corner(tight[next(ends, len(tight) - 1) // 2])

    def line_beside(self, corner: Point) -> int | None:
        """The line of some scenery that a craft in this place would touch."""
        return self._line_in(*corner, self.survey.model.width, self.survey.model.height)

    def traffic(self, stuck: Point, stop: Stop) -> tuple[Entity, Point] | None:
        """The lift or mover that stops a craft which got so far, and where."""
        chart, cell = self.survey.chart, self._cell
        busy = self.survey.busyness(stop, cell)
        fits = pooled(self.survey.open_toward(stop), cell)
        here = np.zeros_like(fits)
        here[chart.row(np.array(stuck[1])) // cell, chart.column(np.array(stuck[0])) // cell] = True
        way = _way(here, self._arrivals(stop), np.where(fits | here, 1 + SQUEEZE * busy, np.inf))
        if way and busy[busiest := max(way, key=busy.__getitem__)] > MOSTLY:
            stuck = self._corner(busiest)
        thing = self._beside(stuck, but=stop)
        return None if thing is None else (thing, stuck)

    def _beside(self, corner: Point, but: Stop) -> Entity | None:
        traffic = self.survey.traffic
        model = self.survey.model
        x, y = corner
        gaps = {}
        for thing in np.flatnonzero(traffic.uncharted).tolist():
            xs, ys = traffic.places(thing)
            across = np.maximum(np.maximum(xs - x - model.width, x - xs - traffic.width[thing]), 0)
            down = np.maximum(np.maximum(ys - y - model.height, y - ys - traffic.height[thing]), 0)
            gaps[traffic.entities[thing]] = np.hypot(across, down).min()
        near = [entity for entity, gap in gaps.items() if gap < BESIDE and entity != but]
        return min(near, key=gaps.__getitem__, default=None)

    def _arrivals(self, stop: Stop) -> Flags:
        return pooled(self.survey.arrivals(stop), self._cell)

    def _corner(self, cell: Cell) -> Point:
        return cell[1] * self._cell, cell[0] * self._cell + self.survey.chart.top

    def _line_in(self, *window: float) -> int | None:
        outlines = solids.shapes(self.shift) | solids.fixed_decks(self.shift)
        x, y, width, height = map(int, window)
        met = (line for line, o in outlines.items() if rasterize([o], x, y, width, height).any())
        return next(met, None)


def _way(starts: Flags, goal: Flags, slowness: Floats) -> list[Cell]:
    cost = spread(np.where(goal, 0.0, np.inf), slowness, 1, 1)
    from_start = np.where(starts, cost, np.inf)
    if not np.isfinite(from_start.min()):
        return []
    return way_down(cost, *divmod(int(from_start.argmin()), cost.shape[1]))
