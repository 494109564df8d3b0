"""Finds what to visit first when the way to a task is shut: switches, levers, zones or pads.

It knows none of them. In the lab, it puts the craft at each thing that it can reach and looks at
what has changed, breadth first, until the way is open.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from math import dist
from random import Random

import numpy as np

from components.base import Entity, Value
from components.declarations import has_role
from components.flight import Body
from components.places import Gate
from components.resources import Clock
from components.riders import Rider
from components.shapes import Point
from components.states import Wreck
from components.units import steps
from hovercab.pilot.arrays import Flags, pooled
from hovercab.pilot.cost_to_go.navigator import ALWAYS_BUSY, Navigator, cell_for
from hovercab.pilot.goal import Action, Goal
from hovercab.pilot.itinerary import LONGEST_WAIT, goal_of
from hovercab.pilot.model.forecast import Contact, Forecast, Sights
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.shortest_ways import spread
from hovercab.pilot.tasks import Task, visit
from systems.world import Snapshot

VISIT, SETTLE, WATCH = 6, steps(1), steps(4)
BETWEEN_LOOKS = steps(0.37)
MOST_STATES = 150


class _State(Value):
    """A world after some visits, and where the craft can get to in it."""

    snapshot: Snapshot
    visits: tuple[Task, ...]
    looks: list[Sights]
    reached: Flags  # by cell
    place: Point


class Puzzles:
    """Plans visits by experiment."""

    def __init__(self, survey: Survey, navigator: Navigator) -> None:
        self._survey, self._navigator, self._lab = survey, navigator, survey.lab
        self._regions: dict[bytes, list[Flags]] = {}

    def is_open(self, now: Situation, task: Task, watch: int = WATCH) -> bool:
        """Whether there is a way to a task, at some time in the next so many steps."""
        return self._goal_in(self._first(now, watch), now, task) is not None

    def opens_at(self, now: Situation, task: Task) -> int | None:
        """About the step in which a way to a task opens by itself."""
        for step in range(now.step, now.step + LONGEST_WAIT, WATCH):
            state = self._state(now, now.snapshot, (), now.forecast, step, WATCH)
            if self._goal_in(state, now, task):
                return step
        return None

    def solve(self, now: Situation, task: Task, dice: Random | None) -> tuple[Task, ...]:
        """The fewest visits that do a chore or open the way to a task; none if none do."""
        first = self._first(now, WATCH)
        queue, seen = deque([first]), set[Hashable]()
        while queue and len(seen) < MOST_STATES:
            state = queue.popleft()
            for lever, after, gist in self._levers(state, now, task, dice):
                if task.is_chore and task.done(self._lab.world):
                    return *state.visits, lever
                if gist not in seen:
                    seen.add(gist)
                    queue.append(self._after(now, after, (*state.visits, lever)))
                    is_direct = not task.is_chore or task.action not in ("land", "touch")
                    if is_direct and self._goal_in(queue[-1], now, task):
                        return queue[-1].visits
        return ()

    def levers(self, now: Situation, task: Task) -> list[Task]:
        """The visits within reach that change anything."""
        return [lever for lever, _, _ in self._levers(self._first(now, WATCH), now, task, None)]

    def _first(self, now: Situation, watch: int) -> _State:
        return self._state(now, now.snapshot, (), now.forecast, now.step, watch)

    def _levers(
        self, state: _State, now: Situation, task: Task, dice: Random | None
    ) -> Iterator[tuple[Task, Snapshot, Hashable]]:
        """Each visit that makes a difference, nearest first. The lab is left as it is after it."""
        lab, found = self._lab, []
        for thing, parts in state.snapshot.entities.items():
            kinds = set(map(type, parts))
            sight = self._survey.watcher.sight(state.looks[0], thing)
            if Body not in kinds or kinds & {Rider, Gate} or sight is None:
                continue
            actions: list[Action] = ["land"] if sight.contact == Contact.DECK else []
            if sight.contact <= Contact.JOLT:
                actions = ["touch"] if has_role(kinds, "touched") else ["enter", "touch"]
            for lever in (visit(action, thing, lab.craft) for action in actions):
                if goal := self._goal_in(state, now, lever):
                    way = dist(goal.corner, state.place) * (dice.uniform(0.4, 1.6) if dice else 1)
                    found.append((way * (thing != task.thing), thing, lever, goal))
                    break

        lab.load(state.snapshot, ghost=True)
        lab.hold(VISIT)
        idle, earliest = lab.world.snapshot(), max(now.step, 100)
        # What changes by itself says nothing of a visit.
        facts = _facts(idle, lab.craft, earliest)
        restless = {fact[:3] for fact in facts ^ _facts(state.snapshot, lab.craft, earliest)}
        for _, thing, lever, goal in sorted(found, key=lambda it: it[:2]):
            self._survey.mind_the_time()
            lab.load(state.snapshot)
            lab.embody(now.snapshot)
            box = lab.world.get(thing, Body)
            x, y = box.x + goal.target, box.y + goal.level
            lab.put(x, y - 0.8 * (lever.action == "land"), box.vx, box.vy + 10, gear=1)
            lab.step(VISIT)
            after = lab.world.snapshot()
            news = {it for it in _facts(after, lab.craft, earliest) if it[:3] not in restless}
            has_leapt = (
                dist((x, y), (lab.body.x, lab.body.y)) > 50
                and thing not in self._survey.findings.leaps
            )
            if not lab.world.find(lab.craft, Wreck) and (news - facts or has_leapt):
                yield lever, after, (frozenset(news), has_leapt)

    def _after(self, now: Situation, visited: Snapshot, visits: tuple[Task, ...]) -> _State:
        lab = self._lab
        lab.load(visited, ghost=True)
        lab.hold(SETTLE)
        settled, step = lab.world.snapshot(), lab.world.clock.step
        self._survey.findings.examine(settled)
        return self._state(
            now, settled, visits, self._survey.forecast(settled), step, WATCH - SETTLE
        )

    def _state(
        self,
        now: Situation,
        snapshot: Snapshot,
        visits: tuple[Task, ...],
        forecast: Forecast,
        step: int,
        watch: int,
    ) -> _State:
        looks = [forecast.sample(at).changed for at in range(step, step + watch, BETWEEN_LOOKS)]
        chart = self._survey.chart(now.chart.poses)
        cell = cell_for(chart)
        busy = self._survey.busyness(looks, chart.poses, cell, None)
        is_open = pooled(~chart.always, cell) & (busy <= ALWAYS_BUSY)
        body = next(it for it in snapshot.entities[self._lab.craft] if isinstance(it, Body))
        row, column = (
            chart.row(np.array(body.y - 1)) // cell,
            chart.column(np.array(body.x)) // cell,
        )
        reached = self._region(is_open, row, column)
        leaps = [
            leap
            for look in (looks[0], looks[-1])
            for leap in self._navigator.leaps(look, chart, cell)
        ]
        for _ in leaps:
            for cells, to in leaps:
                if not reached[to] and (cells & reached).any():
                    reached = reached | self._region(is_open, *to)
        place = body.x, body.y
        return _State(snapshot=snapshot, visits=visits, looks=looks, reached=reached, place=place)

    def _region(self, is_open: Flags, row: int, column: int) -> Flags:
        """The cells that are joined to one."""
        known = self._regions.setdefault(np.packbits(is_open).tobytes(), [])
        if (region := next((it for it in known if it[row, column]), None)) is None:
            start = np.full(is_open.shape, np.inf)
            start[row, column] = 0
            known.append(region := np.isfinite(spread(start, np.where(is_open, 1.0, np.inf), 1, 1)))
        return region

    def _goal_in(self, state: _State, now: Situation, task: Task) -> Goal | None:
        """The goal of a task, if the craft can get to it."""
        chart = now.chart
        cell = cell_for(chart)
        for sight in dict.fromkeys(
            self._survey.watcher.sight(it, task.thing) for it in state.looks
        ):
            if goal := goal_of(now, task, sight):
                rows = chart.row(goal.corner[1] + np.add(goal.heights, (-cell, 0))) // cell
                columns = chart.column(goal.corner[0] + goal.places[[0, -1]]) // cell
                if state.reached[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1].any():
                    return goal
        return None


def _facts(
    snapshot: Snapshot, craft: Entity, earliest: int
) -> set[tuple[Entity, type, str, object]]:
    """All that is so in a world, but for the craft, the riders, and notes of the time."""
    return {
        (thing, type(part), name, _hashable(value))
        for thing, parts in snapshot.entities.items()
        if thing != craft and Rider not in map(type, parts)
        for part in parts
        if type(part) is not Clock
        for name, value in [("", None), *((it, getattr(part, it)) for it in part.__struct_fields__)]
        if not (type(value) is int and value > earliest)
    }


def _hashable(value: object) -> object:
    try:
        hash(value)
    except TypeError:  # it holds components
        return len(value) if isinstance(value, tuple) else repr(value)
    return value
