"""Lays courses, and guesses from them how long legs take."""

from functools import cache, lru_cache

import numpy as np

from components.shapes import Point
from components.units import TOP
from hovercab.pilot.ace.estimates.course import Course
from hovercab.pilot.ace.estimates.time_to_go import TimeToGo, axes
from hovercab.pilot.ace.goal import PLACES, Goal
from hovercab.pilot.ace.style import Style
from hovercab.pilot.arrays import Floats, pooled
from hovercab.pilot.model.chart import standing_pose
from hovercab.pilot.model.survey import ALWAYS_BUSY, AS_GOOD_AS_CLOSED, Stop, Survey

FINEST_CELL = 4
MOST_CELLS = 120_000  # of a course, if cells that hide no wall allow it
COARSEST_CELL = 12
CELLS_KEPT = 4_000_000  # in all courses
IN_A_LANE, SHY_OF_A_LANE = 0.15, 10.0
IN_A_CRACK = 25.0
PLAIN = Style(flights=0, haste=0.1, patience=0.3)


class Navigator:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        chart = survey.chart
        model = survey.model
        wanted = min(round((chart.open.size / MOST_CELLS) ** 0.5), COARSEST_CELL)
        self._cell = max(FINEST_CELL, min(wanted, int(min(model.width, model.height))))
        self._course = lru_cache(CELLS_KEPT * self._cell**2 // chart.open.size)(self._lay)
        self.goal = cache(self._plain_goal)
        self._slowness = lru_cache(32)(self._slowness_toward)

    def deck_at(self, stop: Stop, step: int) -> Point:
        """Its left end, and the y of a craft on it. The gate counts as a deck at x = 0."""
        traffic = self.survey.traffic
        height = self.survey.model.height
        if stop is None:
            return 0.0, TOP - height
        table, deck = traffic.timetable(step), traffic.index(stop)
        return float(table.x[0, deck]), float(table.y[0, deck]) - height

    def _plain_goal(self, stop: Stop) -> Goal:
        """The middle of a stop, with no thought of what comes after."""
        places = self._places(stop)
        return Goal(stop=stop, places=places, onward=np.zeros(PLACES), target=places.mean(), eta=0)

    def _places(self, stop: Stop) -> Floats:
        model, chart, traffic = self.survey.model, self.survey.chart, self.survey.traffic
        if stop is None:
            columns = np.flatnonzero(chart.open[chart.row(np.array(TOP))])
            return np.linspace(columns.min(initial=chart.columns), columns.max(initial=0), PLACES)
        deck = traffic.index(stop)
        lefts, rights = model.feet.T
        along = np.linspace(-lefts.max(), traffic.width[deck] - rights.min(), 8 * PLACES)
        if stop not in traffic.moving:
            x, y = self.deck_at(stop, 0)
            fits = ~chart.hits(standing_pose(faces_left=False), x + along, np.array(y))
            fits &= (x + along >= 0) & (x + along <= model.rightmost)
            along = along[fits] if fits.any() else along
        return np.linspace(along[0], along[-1], PLACES)

    def course(self, goal: Goal, style: Style) -> Course:
        anchors = goal.places[[PLACES // 2] if style.by_the_middle else [1, PLACES // 2, -2]]
        x, y = self.deck_at(goal.stop, goal.eta)
        anchor = x + anchors[np.abs(anchors - goal.target).argmin()]
        chart = self.survey.chart
        shy = style.shy and bool(self.survey.traffic.moving)
        row, column = int(chart.row(np.array(y))), int(chart.column(np.array(anchor)))
        lift = int(x // self._cell) if goal.stop in self.survey.traffic.moving else None
        end = row // self._cell, column // self._cell
        return self._course(goal.stop, end, lift, style.steep, shy, style.elbow_room)

    def seconds(self, start: Stop, along: Floats, step: int, goal: Goal) -> Floats:
        """From rest at these places on a deck. It includes the landing's drawback."""
        model = self.survey.model
        left, top = self.deck_at(start, step)
        x = left + along
        y = np.full(len(along), top)
        rest = np.zeros((len(along), 1))
        both = axes(model, model.mean_wind, PLAIN)
        course = self.course(goal, PLAIN)
        deck = self.deck_at(goal.stop, goal.eta)
        timing = TimeToGo(model, both, course, goal, PLAIN, starts=(x, y, rest[:, 0]), deck=deck)
        estimates = timing.estimates(x[:, None], y[:, None], rest, rest, rest[:, 0])
        return timing.to_go(*estimates, rest[:, 0])[:, 0, 0].astype(float)

    def _lay(
        self, stop: Stop, end: tuple[int, int], lift: int | None, steep: float, shy: bool, room: int
    ) -> Course:
        """`lift` is the column of cells in which a deck that moves has its left end."""
        survey = self.survey
        cell = self._cell
        row, column = end
        slowness = self._slowness(stop, shy).copy()
        walls = ~pooled(survey.chart.room >= room, cell) if room else np.isinf(slowness)
        slowness += IN_A_CRACK * walls
        if lift is not None and stop is not None:
            deck, model = survey.traffic.index(stop), survey.model
            left = max(lift - int(model.width // cell), 0)
            right = lift + int(survey.traffic.width[deck] // cell) + 1
            bottom = row + int((model.height + survey.traffic.height[deck]) // cell) + 1
            slowness[row + 1 : bottom, left:right] += AS_GOOD_AS_CLOSED
        ends = np.zeros(slowness.shape, bool)
        ends[row, column] = True
        return Course(ends, slowness, walls, steep, cell, survey.chart.top)

    def _slowness_toward(self, stop: Stop, shy: bool) -> Floats:
        survey, cell = self.survey, self._cell
        busy = survey.busyness(stop, cell)
        slowness = 1 + (SHY_OF_A_LANE if shy else IN_A_LANE) * (busy > 0)
        slowness += AS_GOOD_AS_CLOSED * (busy > ALWAYS_BUSY)
        return np.where(pooled(survey.open_toward(stop), cell), slowness, np.inf)
