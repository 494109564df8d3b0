"""Finds what to visit first when the way to a task is shut: switches, levers, zones or pads.

It knows none of them. In the lab, it puts the craft at each thing that it can reach and looks at
what has changed, until the way is open. It goes on first from what has led nearer to the task, and
else breadth first.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from copy import copy
from math import dist, inf
from random import Random

import numpy as np
from msgspec.structs import asdict, replace

from components.base import Entity, Value
from components.declarations import has_role
from components.events import Bounced
from components.flight import Body, Gear, Thrusters
from components.places import Gate
from components.resources import Clock
from components.riders import Rider
from components.rules import Rules
from components.states import Wreck
from components.units import steps
from hovercab.pilot.arrays import Flags, Ints, pooled
from hovercab.pilot.chart import Chart
from hovercab.pilot.cost_to_go.navigator import ALWAYS_BUSY, Navigator, cell_for
from hovercab.pilot.goal import Action, Goal, toward
from hovercab.pilot.itinerary import LONGEST_WAIT, goal_of
from hovercab.pilot.model.experiments import RAM_SPEED
from hovercab.pilot.model.forecast import Contact, Sights
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.shortest_ways import spread
from hovercab.pilot.tasks import Task, visit
from systems.shared.boxes import centre, overlap
from systems.shared.links import is_heard
from systems.world import Snapshot

VISIT, SETTLE, WATCH = 6, steps(1), steps(4)
BETWEEN_LOOKS = steps(0.37)
MOST_STATES = 150
LARGEST_COUNT = 100  # a larger number is taken for a note of the time
HEADWAY = 4.0  # units
JUST_ABOVE = 0.8
OF_THE_CRAFT = {(Body, "width"), (Body, "height"), (Thrusters, "up"), (Thrusters, "side")}

Fact = tuple[Entity, type, str, object]  # a thing, a component, a field and its value


class _State(Value):
    """A world after some visits, and where the craft can get to in it."""

    now: Situation  # with the craft's size and chart as they then are
    snapshot: Snapshot
    visits: tuple[Task, ...]
    looks: list[Sights]
    reached: Flags  # by cell


class Puzzles:
    """Plans visits by experiment."""

    def __init__(self, survey: Survey, navigator: Navigator) -> None:
        self._survey, self._navigator, self._lab = survey, navigator, survey.lab
        self._regions: dict[bytes, list[Flags]] = {}

    def is_open(self, now: Situation, task: Task, watch: int = WATCH) -> bool:
        """Whether there is a way to a task, at some time in the next so many steps."""
        return self._goal_in(self._state(now, watch=watch), task) is not None

    def opens_at(self, now: Situation, task: Task) -> int | None:
        """About the step in which a way to a task opens by itself."""
        later = range(now.step, now.step + LONGEST_WAIT, WATCH)
        return next((step for step in later if self.is_open(replace(now, step=step), task)), None)

    def solve(self, now: Situation, task: Task, dice: Random | None) -> tuple[Task, ...]:
        """A few visits that do a chore or open the way to a task; none if none do."""
        queue, seen = deque([self._state(now)]), set[Hashable]()
        while queue and len(seen) < MOST_STATES:
            state = queue.popleft()
            for lever, gist in self._levers(state, task, dice):
                if task.is_chore and task.done(self._lab.world):
                    return *state.visits, lever
                if gist not in seen:
                    seen.add(gist)
                    after = self._after(now, (*state.visits, lever))
                    if not task.is_a_visit and self._goal_in(after, task):
                        return after.visits
                    gains = self._gap(after, task) < self._gap(state, task) - HEADWAY
                    (queue.appendleft if gains else queue.append)(after)
        return ()

    def _gap(self, state: _State, task: Task) -> float:
        """How near the craft can get to a task's thing. Endless if that is not there."""
        chart, sight = state.now.chart, self._survey.watcher.sight(state.looks[-1], task.thing)
        if sight is None:
            return inf
        rows, columns = np.multiply(np.nonzero(state.reached), cell_for(chart))
        x, y = centre(sight.box)
        return float(np.hypot(columns - x, rows + chart.top - y).min(initial=inf))

    def levers(self, now: Situation, task: Task) -> list[Task]:
        """The visits within reach that change anything, but for the task itself."""
        found = self._levers(self._state(now), task, None)
        return [lever for lever, _ in found if lever.thing != task.thing]

    def squatters(self, now: Situation, task: Task) -> list[Task]:
        """The stomps that rid a task's deck of what keeps to it."""
        watcher = self._survey.watcher
        if not any(has_role(map(type, it), "vanishes") for it in now.snapshot.entities.values()):
            return []
        state = self._state(now)

        def keeps_to_it(thing: Entity) -> bool:
            pairs = [
                [watcher.sight(look, it) for it in (thing, task.thing)] for look in state.looks
            ]
            return all(
                it
                and deck
                and overlap(
                    it.box, replace(deck.box, y=deck.y - now.craft.height, height=now.craft.height)
                )
                for it, deck in pairs
            )

        visits = [it for it in self._within_reach(state) if it[0].action == "stomp"]
        visits = [it for it in visits if keeps_to_it(it[0].thing)]
        return [lever for lever, _ in self._tried(state, visits)] if visits else []

    def _levers(
        self, state: _State, task: Task, dice: Random | None
    ) -> Iterator[tuple[Task, Hashable]]:
        """Those within reach: the task's own thing first, and then the nearest."""
        start = _body_of(state.snapshot, self._lab.craft)

        def way(visit: tuple[Task, Goal]) -> float:
            luck = dice.uniform(0.4, 1.6) if dice else 1
            return dist(visit[1].corner, (start.x, start.y)) * luck * (visit[0].thing != task.thing)

        return self._tried(state, sorted(self._within_reach(state), key=way))

    def _tried(
        self, state: _State, visits: list[tuple[Task, Goal]]
    ) -> Iterator[tuple[Task, Hashable]]:
        """Each visit that makes a difference, and what it comes to. The lab is left just after."""
        lab = self._lab
        lab.load(state.snapshot, ghost=True)
        lab.hold(VISIT)
        # What changes by itself says nothing of a visit.
        idle = _facts(lab.world.snapshot(), lab.craft)
        restless = {fact[:3] for fact in idle ^ _facts(state.snapshot, lab.craft)}
        idle = {fact for fact in idle if fact[:3] not in restless}
        for lever, goal in visits:
            self._survey.mind_the_time()
            lab.load(state.snapshot)
            lab.embody(state.now.snapshot)
            box = lab.world.get(lever.thing, Body)
            sinking = goal.fastest[1] * (1 if lever.action == "stomp" else 0.25)
            x, y = box.x + goal.target, box.y + goal.level
            vx, vy = box.vx, box.vy + sinking
            if lever.action == "bump":
                across, down = toward(replace(lab.body, x=x, y=y), box)
                vx, vy = vx + across * RAM_SPEED, vy + down * RAM_SPEED
            lab.put(x, y - JUST_ABOVE * (lever.action == "land"), vx, vy, gear=1)
            lab.step(VISIT)
            facts = _facts(lab.world.snapshot(), lab.craft)
            facts = {fact for fact in facts if fact[:3] not in restless}
            if facts != idle and not lab.world.find(lab.craft, Wreck):
                yield lever, frozenset(facts)

    def _within_reach(self, state: _State) -> Iterator[tuple[Task, Goal]]:
        for thing, parts in state.snapshot.entities.items():
            kinds, sight = set(map(type, parts)), self._survey.watcher.sight(state.looks[0], thing)
            if Body not in kinds or Gate in kinds or sight is None:
                continue
            if thing not in self._survey.watcher.at_start and thing not in state.looks[-1]:
                continue  # it only passes through
            actions: list[Action] = ["land"] if sight.contact == Contact.DECK else []
            if sight.contact <= Contact.JOLT:
                actions = ["touch"] if has_role(kinds, "touched") else ["enter", "touch"]
            elif sight.contact == Contact.HARM and has_role(kinds, "vanishes"):
                actions = ["stomp"]
            elif has_role(kinds, "repels") and self._is_heard(state, thing):
                actions.append("bump")
            for lever in (visit(action, thing, self._lab.craft) for action in actions):
                if goal := self._goal_in(state, lever):
                    yield lever, goal
                    break

    def _is_heard(self, state: _State, thing: Entity) -> bool:
        """Whether a rule waits for it to be bumped. Else it is only a wall."""
        self._lab.load(state.snapshot)
        world = self._lab.world
        return is_heard(world, thing, Bounced) or world.find(thing, Rules) is not None

    def _after(self, now: Situation, visits: tuple[Task, ...]) -> _State:
        """From the lab, in which the last of these visits has just been made."""
        lab, survey = self._lab, self._survey
        visited, body, poses = lab.world.snapshot(), copy(lab.body), survey.poses(lab.world)
        gear = copy(lab.world.find(lab.craft, Gear) or now.craft.gear)
        lab.load(visited, ghost=True)
        lab.hold(SETTLE)
        settled, step = lab.world.snapshot(), lab.world.clock.step
        survey.findings.examine(settled)
        then = replace(
            now,
            snapshot=visited,
            step=step,
            craft=replace(now.craft, width=body.width, height=body.height, gear=gear),
            forecast=survey.forecast(settled),
            chart=survey.chart(poses),
        )
        return self._state(then, settled, visits, WATCH - SETTLE)

    def _state(
        self,
        now: Situation,
        snapshot: Snapshot | None = None,
        visits: tuple[Task, ...] = (),
        watch: int = WATCH,
    ) -> _State:
        snapshot, survey = snapshot or now.snapshot, self._survey
        samples = [now.forecast.sample(now.step + n) for n in range(0, watch, BETWEEN_LOOKS)]
        looks = [sample.changed for sample in samples]
        chart = survey.chart(now.chart.poses)  # the looks may have taken things off it
        cell = cell_for(chart)
        busy = survey.busyness(looks, chart.poses, cell, None)
        is_open = pooled(~chart.always, cell) & (busy <= ALWAYS_BUSY)
        if (deepest := max(it.sea for it in samples) - now.craft.height) < survey.bounds.height:
            is_open[int(chart.row(np.array(deepest))) // cell + 1 :] = False
        body = _body_of(snapshot, self._lab.craft)
        row, column = chart.row(np.array(body.y - 1)), chart.column(np.array(body.x))
        reached = self._region(is_open, int(row) // cell, int(column) // cell)
        leaps = [it for n in (0, -1) for it in self._navigator.leaps(looks[n], chart, cell)]
        for cells, to in leaps * len(leaps):
            if not reached[to] and (cells & reached).any():
                reached = reached | self._region(is_open, *to)
        now = replace(now, chart=chart)
        return _State(now=now, snapshot=snapshot, visits=visits, looks=looks, reached=reached)

    def _region(self, is_open: Flags, row: int, column: int) -> Flags:
        """The cells that are joined to one."""
        known = self._regions.setdefault(np.packbits(is_open).tobytes(), [])
        if (region := next((it for it in known if it[row, column]), None)) is None:
            start = np.full(is_open.shape, np.inf)
            start[row, column] = 0
            known.append(region := np.isfinite(spread(start, np.where(is_open, 1.0, np.inf), 1, 1)))
        return region

    def _goal_in(self, state: _State, task: Task) -> Goal | None:
        """The goal of a task, if the craft can get to it."""
        chart, watcher = state.now.chart, self._survey.watcher
        cell = cell_for(chart)
        for sight in dict.fromkeys(watcher.sight(look, task.thing) for look in state.looks):
            if goal := goal_of(state.now, task, sight):
                top, bottom = chart.row(goal.corner[1] + np.add(goal.heights, (-cell, 0))) // cell
                left, right = chart.column(goal.corner[0] + goal.places[[0, -1]]) // cell
                cells = np.argwhere(state.reached[top : bottom + 1, left : right + 1])
                if len(cells):
                    corners = np.add(cells, (top, left)) * cell
                    return goal if goal.is_from_above else _within(goal, corners, chart, cell)
        return None


def _within(goal: Goal, corners: Ints, chart: Chart, cell: int) -> Goal:
    """A wall may cross a thing's box. This has the goal's target in one of these cells."""
    places = corners[:, ::-1] + (cell / 2, cell / 2 + chart.top) - goal.corner
    misses = np.abs(places - (goal.target, goal.level)).max(axis=1)
    if misses.min() <= cell:
        return goal
    x, y = places[misses.argmin()]
    x, y = np.clip(x, *goal.places[[0, -1]]), np.clip(y, *goal.heights)
    return replace(goal, target=float(x), level=float(y))


def _body_of(snapshot: Snapshot, thing: Entity) -> Body:
    return next(it for it in snapshot.entities[thing] if isinstance(it, Body))


def _facts(snapshot: Snapshot, craft: Entity) -> set[Fact]:
    """All that is so in a world, but for the craft's flight, the riders, and notes of the time."""
    return {
        (thing, type(part), name, _hashable(value))
        for thing, parts in snapshot.entities.items()
        if Rider not in map(type, parts)
        for part in parts
        if type(part) is not Clock
        for name, value in asdict(part).items() or [("", None)]
        if not (type(value) is int and value > LARGEST_COUNT)
        if thing != craft or (type(part), name) in OF_THE_CRAFT
    }


def _hashable(value: object) -> object:
    try:
        hash(value)
    except TypeError:  # it holds components
        return len(value) if isinstance(value, tuple) else repr(value)
    return value
