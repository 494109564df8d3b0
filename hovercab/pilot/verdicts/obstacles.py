"""Finds what stands between the craft and its goal, by letting it through things at a price."""

from itertools import pairwise

import numpy as np

from components.base import Entity
from components.flight import Body
from components.shapes import Point
from components.units import CEILING, nearest
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.arrays import Flags, Floats, pooled
from hovercab.pilot.chart import Chart
from hovercab.pilot.goal import Goal
from hovercab.pilot.model.forecast import Contact, Sights
from hovercab.pilot.model.survey import Survey
from hovercab.pilot.shortest_ways import spread, way_down
from systems.shared.raster import rasterize

LARGE, COARSE = 400_000, 4  # a chart of more places than this is never searched finely
SQUEEZE = 30  # how much longer a way counts where the craft does not fit, or a mover is
TUNNELLING = 3000  # and where it goes through scenery
BESIDE = 24  # a mover this near to where the pilot was stuck is to blame
MOSTLY = 0.5

Cell = tuple[int, int]


class Obstacles:
    """The ways from one place of the craft's corner to some goals, over one chart."""

    def __init__(
        self, shift: Shift, chart: Chart, start: Point, goals: list[Goal], *, fine: bool = False
    ) -> None:
        self._shift, self._chart, self._start = shift, chart, start
        self._cell = cell = 1 if fine and chart.always.size <= LARGE else COARSE
        self._fits = pooled(~chart.always, cell)
        self._leaves = any(goal.action == "leave" for goal in goals)
        self._ends = np.zeros_like(self._fits)
        for goal in goals:
            top, bottom = chart.row(np.add(goal.corner[1], goal.heights)) // cell
            left, right = chart.column(goal.corner[0] + goal.places[[0, -1]]) // cell
            self._ends[top : bottom + 1, left : right + 1] = True

    def is_open(self) -> bool:
        return bool(self._way(self._start, np.where(self._fits, 1.0, np.inf), self._fits))

    def scenery(self) -> tuple[Point | None, Point | None]:
        """On the best way for the craft's middle: a point in a wall, or else in a narrow place."""
        chart, cell = self._chart, self._cell
        down, across = chart.height // 2, chart.width // 2
        walls = pooled(chart.solid[down:, across:][: chart.rows, : chart.columns], cell)
        slowness = np.where(walls, TUNNELLING, np.where(self._fits, 1.0, SQUEEZE))
        ys = np.arange(0, chart.rows, cell) + chart.top
        xs = np.arange(0, chart.columns, cell) + across
        slowness[ys >= min(chart.deepest, self._shift.height - down)] = np.inf
        left, right = self._shift.gate
        way_out = (left <= xs) & (xs < right) & self._leaves
        slowness[(ys + down < CEILING)[:, None] & ~way_out] = np.inf
        way = self._way(self._start, slowness, np.isfinite(slowness))
        if inside := [place for place in way if walls[place]]:
            return self._middle(inside[-1]), None
        if not (tight := [place for place in way if not self._fits[place]]):
            return None, None
        ends = (i for i, (a, b) in enumerate(pairwise(tight)) if np.ptp([a, b], axis=0).max() > 1)
        return None, self._middle(tight[next(ends, len(tight) - 1) // 2])

    def traffic(
        self, survey: Survey, looks: list[Sights], stuck: Point, but: Entity
    ) -> tuple[Entity, Point] | None:
        """The thing that stops a craft which got so far, and where its middle then is."""
        chart = self._chart
        busy = survey.busyness(looks, chart.poses, self._cell, but)
        way = self._way(stuck, np.where(self._fits, 1 + SQUEEZE * busy, np.inf), self._fits)
        x, y = stuck[0] + chart.width / 2, stuck[1] + chart.height / 2
        if way and busy[busiest := max(way, key=busy.__getitem__)] > MOSTLY:
            x, y = self._middle(busiest)
        gaps = [
            (_gap(it.box, x, y, chart), thing)
            for look in looks
            for thing in (survey.watcher.restless | look.keys()) - {but}
            if (it := survey.watcher.sight(look, thing)) and it.contact >= Contact.HARM
        ]
        gap, thing = min(gaps, default=(BESIDE, but))
        return (thing, (x, y)) if gap < BESIDE else None

    def line_at(self, middle: Point, *, beside: bool) -> int | None:
        """The line of the scenery at a point, or of some that a craft around it would touch."""
        width, height = (self._chart.width, self._chart.height) if beside else (self._cell,) * 2
        x, y = nearest(middle[0]) - beside * width // 2, nearest(middle[1]) - beside * height // 2
        outlines = solids.shapes(self._shift) | solids.fixed_decks(self._shift)
        met = (line for line, it in outlines.items() if rasterize([it], x, y, width, height).any())
        return next(met, None)

    def _middle(self, cell: Cell) -> Point:
        chart = self._chart
        x, y = cell[1] * self._cell, cell[0] * self._cell + chart.top
        return x + chart.width // 2, y + chart.height // 2

    def _way(self, start: Point, slowness: Floats, may_end: Flags) -> list[Cell]:
        row = int(self._chart.row(np.array(start[1]))) // self._cell
        column = int(self._chart.column(np.array(start[0]))) // self._cell
        slowness[row, column] = min(slowness[row, column], 1)
        cost = spread(np.where(self._ends & may_end, 0.0, np.inf), slowness, 1, 1)
        return way_down(cost, row, column) if np.isfinite(cost[row, column]) else []


def _gap(box: Body, x: float, y: float, chart: Chart) -> float:
    """Between a box, and a craft whose middle is here."""
    across = abs(x - box.x - box.width / 2) - (box.width + chart.width) / 2
    down = abs(y - box.y - box.height / 2) - (box.height + chart.height) / 2
    return float(np.hypot(max(across, 0), max(down, 0)))
