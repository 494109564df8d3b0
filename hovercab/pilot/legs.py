"""Flies one task for real. Where the flight leaves the model's route, it searches again."""

from enum import Enum, auto
from itertools import repeat
from math import inf
from random import Random
from typing import Literal

import numpy as np
from msgspec.structs import replace

from components.base import Entity, Value
from components.flight import FULL, Body, Controls
from components.shapes import Point
from components.units import STEP, steps
from hovercab.pilot.cockpit import Checkpoint, Cockpit, Done
from hovercab.pilot.goal import Goal, toward
from hovercab.pilot.itinerary import LONGEST_WAIT, Itinerary
from hovercab.pilot.model.dynamics import States
from hovercab.pilot.model.forecast import BEAT
from hovercab.pilot.model.lab import HANDS_OFF
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.search.search import GETAWAY, Route, Search
from hovercab.pilot.style import Style, any_style, for_a_retry
from hovercab.pilot.tasks import Task
from systems.world import Snapshot

HARD_LANDING = 6.0  # seconds that it counts as
POOR_SHARE, POOR_SECONDS = 1.25, 0.6  # times the estimate, and on top: such a leg is tried again
MOST_SEARCHES, MOST_CRASHES = 120, 4  # in an attempt; and in a row, with no headway
HEADWAY = 8  # beats
FEW_SURPRISES, HORIZON = 2, 3.0  # after more, a route need only gain so many seconds
LONGEST_LIFT_OFF, LONGEST_BUMP = steps(6), steps(1)
WARY_LANDING = 0.92
ASTRAY, LOST = 1.0, 5.0  # times these from its route:
PLACE, SPEED = 1.5, 4.0
OTHER_MEETINGS = -0.4, 1.5  # seconds from the estimate, with a thing that moves
WORTH_WAITING = steps(2)  # on the deck, and not in the air


class Effort(Value):
    """How hard one run through a shift tries."""

    style: Style
    styles: int = 1  # tried on each leg, of which the best flight is kept
    hops: bool = True  # along a deck to its next rider, if that is quicker than their walk
    retries: int = 4  # if none of them gets there
    caution: float = 0.08  # the share of fuel that a leg may need above its known cost
    seed: int = 0  # with 0, it keeps to its estimates and its usual style


class Setback(Value):
    """Why a task was not done."""

    why: Literal["no way", "no fuel", "no safe stay"]
    start: Entity | None  # the deck that the leg began on
    task: Task
    nearest: Point  # to its goal, that the craft could come
    cause: str = ""  # of the last crash, if a route was flown and failed
    moment: Snapshot | None = None  # at which the leg began


class _Result(Enum):
    """What came of flying a route."""

    DONE = auto()
    GOES_ON = auto()
    CRASHED = auto()
    IN_VAIN = auto()  # it got there, but the task was not done


class Legs:
    """Tries a task in several styles, and keeps the best flight."""

    def __init__(self, cockpit: Cockpit, survey: Survey, itinerary: Itinerary) -> None:
        self._cockpit, self._survey, self._itinerary = cockpit, survey, itinerary
        self.stirred = False  # the craft may have set things going since the last forecast
        self.latest_setback: Setback | None = None  # for when time runs out in a leg
        self._latest: tuple[list[Controls], bool, Situation] | None = None

    def situation(self) -> Situation:
        world, flown = self._cockpit.world, self._cockpit.controls
        if self._latest is None or self._latest[:2] != (flown, self.stirred):
            now = self._survey.situation(world, flown, fresh=self.stirred)
            self._latest = list(flown), self.stirred, now
        return self._latest[2]

    def fly(
        self, task: Task, then: Task | None, effort: Effort, thrift: float, dice: Random
    ) -> Setback | None:
        """Do a task, with an eye to the next. After a setback, the flight is as it was."""
        cockpit, before = self._cockpit, self._cockpit.checkpoint()
        self.stirred |= task.action == "leave"
        now, flights = self.situation(), list[tuple[float, Checkpoint]]()
        self._itinerary.hops = hops = effort.hops and bool(now.craft.pushes[0].all())
        setback = Setback(why="no way", start=now.deck, task=task, nearest=_place(now.state))
        setback = replace(setback, moment=before.snapshot)
        if task.stays and now.deck == task.thing and self.stay(task.done, now):
            if task.rider is None or not hops or len(cockpit.controls) - now.step <= 1:
                return None
            flights.append(((len(cockpit.controls) - now.step) * STEP, cockpit.checkpoint()))
        is_a_hop, good_enough, dead_ends = bool(flights), inf, tuple[Point, ...]()
        for number in range(effort.styles + effort.retries):
            failures = number + 1 - effort.styles
            best = min((cost for cost, _ in flights), default=inf)
            if failures > 0 and (best < good_enough or (flights and (failures > 1 or is_a_hop))):
                break
            style, luck = effort.style, dice if effort.seed or number else None
            style = any_style(style, dice) if effort.seed or 0 < number < effort.styles else style
            style = for_a_retry(style, failures, dead_ends) if failures > 0 else style
            cockpit.go_back(before)
            if not (goal := self._goal(now, task, then, luck)):
                break
            if not style.poise:
                expected = max(goal.eta, goal.not_before) - now.step
                good_enough = POOR_SHARE * expected * STEP + POOR_SECONDS + thrift * 99
            failure = self._attempt(now, task, then, replace(goal, thrift=thrift), style)
            if failure and failure.why == "no way":
                dead_ends += (failure.nearest,)
            if failure is None:
                flights.append((self._cost(before, goal, thrift), cockpit.checkpoint()))
            elif setback.why == "no way" and (failure.why != "no way" or number == 0):
                setback = replace(failure, start=now.deck, moment=before.snapshot)
                self.latest_setback = setback
            if setback.why == "no fuel" and failures > 0:
                break
        cockpit.go_back(min(flights, key=lambda it: it[0])[1] if flights else before)
        self.stirred, self.latest_setback = False, None
        return None if flights else setback

    def stay(self, done: Done, now: Situation, most: int = LONGEST_WAIT) -> bool:
        """Stand until something is done, if the craft can, and is safe for a moment after."""
        cockpit, deck, before = self._cockpit, self._cockpit.deck, self._cockpit.checkpoint()
        for held in [HANDS_OFF, now.craft.controls(0, FULL)][: 1 + bool(now.craft.lag)]:
            cockpit.go_back(before)
            survives = cockpit.fly(repeat(held, most), lambda it: cockpit.deck != deck or done(it))
            if survives and cockpit.deck == deck and done(cockpit.world):
                if now.craft.lag:
                    self._warm_up(before, held, done, now)
                after = cockpit.checkpoint()
                is_safe = not now.is_restless or cockpit.fly(repeat(held, GETAWAY // 2))
                cockpit.go_back(after)
                return is_safe
        return False

    def _warm_up(self, before: Checkpoint, held: Controls, done: Done, now: Situation) -> None:
        """Fly a stay again, and ask for lift so early that it comes as the stay ends."""
        cockpit, after = self._cockpit, self._cockpit.checkpoint()
        up, stayed = now.craft.controls(0, -FULL), len(after.controls) - len(before.controls)
        cockpit.fly(repeat(up, LONGEST_LIFT_OFF), lambda _: cockpit.deck is None)
        early = min(max(len(cockpit.controls) - len(after.controls) - BEAT // 3, 0), stayed)
        cockpit.go_back(before)
        survives = cockpit.fly([held] * (stayed - early) + [up] * early)
        if not (survives and cockpit.deck is not None and done(cockpit.world)):
            cockpit.go_back(after)

    def _goal(
        self, now: Situation, task: Task, then: Task | None, dice: Random | None
    ) -> Goal | None:
        goal = self._itinerary.goal(now, task, then, dice)
        if goal and dice and self._itinerary.may_move(task.thing) and dice.random() < 0.5:
            meeting = goal.eta + steps(dice.uniform(*OTHER_MEETINGS))
            return self._itinerary.goal(now, task, then, dice, soonest=meeting)
        return goal

    def _cost(self, before: Checkpoint, goal: Goal, thrift: float) -> float:
        """Of the flight since then, in seconds."""
        cockpit, world = self._cockpit, self._cockpit.world
        cost = (len(cockpit.controls) - len(before.controls)) * STEP
        cost += HARD_LANDING * (cockpit.hard_landings - before.hard_landings)
        if cockpit.deck == goal.thing:
            along = world.get(cockpit.craft, Body).x - world.get(goal.thing, Body).x
            cost += float(np.interp(along, goal.places, goal.onward))
        return cost + thrift * max(before.fuel - cockpit.fuel, 0)

    def _attempt(
        self, now: Situation, task: Task, then: Task | None, goal: Goal, style: Style
    ) -> Setback | None:
        """Search and fly by turns. After a crash, go back ever further and search anew."""
        cockpit, survey = self._cockpit, self._survey
        now = self._make_ready(now, goal)
        trail, crashes, furthest, surprises = [cockpit.checkpoint()], 0, 0, 0
        setback = Setback(why="no way", start=None, task=task, nearest=_place(now.state))
        for _ in range(MOST_SEARCHES):
            course = self._itinerary.navigator.course(now, goal, style)
            search = Search(survey, now, course, goal, style)
            route = search.run(HORIZON if now.craft.lag or surprises > FEW_SURPRISES else inf)
            result = self._follow(route, task, now, style, trail) if route else _Result.CRASHED
            if result == _Result.DONE:
                return None
            if result == _Result.IN_VAIN and task.action == "touch":
                task = replace(task, action="enter")
            elif result == _Result.IN_VAIN:
                setback = replace(setback, why="no safe stay", cause=cockpit.last_crash)
            elif not route and search.ran_dry and setback.why == "no way":
                setback = replace(setback, why="no fuel")
            elif route and result == _Result.CRASHED and setback.why == "no way":
                setback = replace(setback, cause=cockpit.last_crash)
            setback = replace(setback, nearest=search.nearest)
            style = replace(style, seed=style.seed + 1, landing=min(style.landing, WARY_LANDING))
            if result == _Result.GOES_ON:
                surprises += 1
            else:
                crashes = 1 if len(trail) > furthest + HEADWAY else crashes + 1
                if crashes > MOST_CRASHES or (not route and len(trail) == 1):
                    break
                furthest, surprises = max(furthest, len(trail)), 0
                del trail[max(1, len(trail) - 1 - 2**crashes) :]
                berth = 3 ** (crashes - 1) if route and 1 < crashes < MOST_CRASHES else 0
                style = replace(style, caution=style.caution + 1, berth=berth)
            cockpit.go_back(trail[-1])
            known = now.forecast if result == _Result.GOES_ON else None
            now = survey.situation(cockpit.world, cockpit.controls, fresh=True, known=known)
            if self._itinerary.may_move(task.thing) or task.action != goal.action:
                again = self._itinerary.goal(now, task, then, None, goal.not_before)
                goal = replace(again or goal, thrift=goal.thrift)
        return setback

    def _make_ready(self, now: Situation, goal: Goal) -> Situation:
        """Sit out a long wait on the deck. A craft that answers late is brought into the air."""
        cockpit, before = self._cockpit, self._cockpit.checkpoint()
        if now.deck is None:
            return now
        travel = self._itinerary.seconds(now, now.state.place, goal)[0]
        start = goal.not_before - steps(1.5 * travel + 1)
        if start - now.step > WORTH_WAITING and not self.stay(
            lambda it: it.clock.step >= start, now
        ):
            cockpit.go_back(before)
        up = repeat(now.craft.controls(0, -FULL), LONGEST_LIFT_OFF)
        if now.craft.lag and not cockpit.fly(up, lambda _: cockpit.deck is None):
            cockpit.go_back(before)
        return now if len(cockpit.controls) == now.step else self.situation()

    def _follow(
        self, route: Route, task: Task, now: Situation, style: Style, trail: list[Checkpoint]
    ) -> _Result:
        """Fly a route, and add to the trail for as long as the flight keeps to it."""
        cockpit, beats = self._cockpit, route.beats
        hard_landings, is_astray, is_aloft = cockpit.hard_landings, False, now.deck is None

        def has_arrived(world: object) -> bool:
            nonlocal is_aloft
            is_aloft |= cockpit.deck is None
            if task.action == "land":
                return is_aloft and cockpit.deck is not None
            is_bumped = task.action == "bump" and task.thing in cockpit.met
            return is_bumped or task.done(cockpit.world)

        cockpit.met.clear()
        if route.arrives:  # the model may be a little early
            held = replace(beats[-1].controls[-1], gear=False)
            beats = [*beats[:-1], replace(beats[-1], controls=beats[-1].controls + [held] * BEAT)]
        else:
            beats = beats[: 1 + len(beats) // 2]
        for beat in beats:
            if not cockpit.fly(beat.controls, has_arrived):
                return _Result.GOES_ON if is_astray else _Result.CRASHED
            if has_arrived(cockpit.world):
                break
            miss = self._miss(beat.expected) / (3 if now.craft.lag else 1) if beat.expected else 0
            if not is_astray and (beat.expected or not is_aloft):
                trail.append(cockpit.checkpoint())
            is_astray |= miss > ASTRAY
            if miss > LOST:
                return _Result.GOES_ON
        if task.action == "bump" and route.arrives and not self._bump(task, now, has_arrived):
            return _Result.CRASHED
        if task.action != "land" and has_arrived(cockpit.world):
            return _Result.DONE
        is_soft = style.lands_hard or cockpit.hard_landings == hard_landings
        if task.action == "land" and cockpit.deck == task.thing and is_aloft and is_soft:
            cockpit.last_crash = ""
            if self.stay(task.done, now, LONGEST_WAIT if task.stays else BEAT):
                return _Result.DONE
            return _Result.IN_VAIN
        if is_astray or not route.arrives:
            return _Result.GOES_ON
        return _Result.CRASHED if task.action == "land" else _Result.IN_VAIN

    def _bump(self, task: Task, now: Situation, done: Done) -> bool:
        """From beside a thing, push on into it. False if the craft crashes."""
        cockpit, world = self._cockpit, self._cockpit.world

        def pushing() -> Controls:
            box = world.find(task.thing, Body) or Body()
            across, down = toward(world.get(cockpit.craft, Body), box)
            return now.craft.controls(across * FULL, down * FULL if down else -FULL // 2)

        return cockpit.fly((pushing() for _ in range(LONGEST_BUMP)), done)

    def _miss(self, expected: States) -> float:
        body = self._cockpit.world.get(self._cockpit.craft, Body)
        off = np.abs(expected.place[:, 0] - (body.x, body.y)).max() / PLACE
        return float(max(off, np.abs(expected.speed[:, 0] - (body.vx, body.vy)).max() / SPEED))


def _place(state: States) -> Point:
    return float(state.place[0, 0]), float(state.place[1, 0])
