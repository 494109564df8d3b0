"""The goal of each leg: where and when it is best to arrive, and about how long that takes."""

from random import Random

import numpy as np
from msgspec.structs import replace

from components.base import Entity
from components.flight import Body
from components.places import Gate
from components.riders import Coming, Leaving, Queued, Rider
from components.units import STEP, steps
from hovercab.pilot.arrays import Floats
from hovercab.pilot.cost_to_go.course import NO_WAY
from hovercab.pilot.cost_to_go.estimate import CostToGo
from hovercab.pilot.cost_to_go.navigator import Navigator
from hovercab.pilot.goal import Fare, Goal, goal_at
from hovercab.pilot.model.forecast import BEAT, Sight
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.style import Style
from hovercab.pilot.tasks import Task
from systems.riders.appear import SPOT_INSET
from systems.riders.walk_off import LEAVING_STEPS, STEPS_BETWEEN_RIDERS
from systems.world import World

NEXT_RIDER_STEPS = LEAVING_STEPS + STEPS_BETWEEN_RIDERS
LONGEST_DROP = steps(5)
LONGEST_WAIT = steps(120)  # for a thing to come, or the gate to open
PLAIN = Style(flights=0, haste=0.1, in_turn=0.3)
TARGETS = 7  # along a deck
FROM_THE_EDGE = 0.5
WHILE_WAITING = 0.1  # how much a way still counts, if its rider will not be there in time
WORST_PLACE = 5  # seconds that it counts as, at most
TO_GET_GOING, CRUISE = 1.0, 110.0  # for a guess at the way to a thing that moves
OTHER_TARGETS = 0.03  # seconds by which chance takes it from its estimates


class Itinerary:
    """Makes goals of tasks."""

    def __init__(self, survey: Survey, world: World) -> None:
        self._survey, self._world = survey, world
        self.navigator = Navigator(survey)
        self.hops = False  # along a deck, to where its next rider will appear

    def goal(
        self, now: Situation, task: Task, then: Task | None, dice: Random | None, soonest: int = 0
    ) -> Goal | None:
        """None if the craft will have no room there. `then` is the task after this one."""
        here = now.state.place
        if not (goal := self.first_goal(now, task, now.step)):
            return None
        travel = min(float(self.seconds(now, here, goal)[0]), 60)
        eta = max(now.step + steps(travel), goal.eta, soonest)
        if self.may_move(task.thing):
            eta = self._once_it_rests(now, task, eta)
            if not (goal := self.first_goal(now, task, eta)):
                return None
            soonest = goal.eta if goal.eta > now.step + steps(travel) else soonest
            eta = goal.eta
        due = self.due(now, task)
        goal = replace(goal, eta=eta, not_before=max(due, soonest))
        if then and task.action == "land":
            goal = replace(
                goal, onward=self._onward(now, goal, then, follows_a_ride=not task.stays)
            )
        first, last = goal.places[0] + FROM_THE_EDGE, goal.places[-1] - FROM_THE_EDGE
        if task.rider is not None:
            fare = self._fare(now, task.rider, task.thing, due)
            return replace(goal, fare=fare, target=min(max(fare.spot, first), last))
        if task.action not in ("land", "leave") or first > last:
            return goal
        goals = [replace(goal, target=x) for x in np.linspace(first, last, TARGETS).tolist()]
        seconds = [
            self.seconds(now, here, each)[0] + (dice.gauss(0, OTHER_TARGETS) if dice else 0)
            for each in goals
        ]
        return goals[int(np.argmin(seconds))]

    def _once_it_rests(self, now: Situation, task: Task, eta: int) -> int:
        """A deck that drops into its place is met there, and not on its way."""

        def height(step: int) -> float:
            sight = now.forecast.sight(task.thing, step)
            return sight.y if sight else np.nan

        drop = height(eta + BEAT) - height(eta)
        if task.action != "land" or not drop > now.craft.gear.hard * BEAT * STEP:
            return eta
        later = range(eta, eta + LONGEST_DROP, BEAT)
        resting = (s for s in later if height(s) == height(s + BEAT) == height(s + LONGEST_DROP))
        return next(resting, eta)

    def may_move(self, thing: Entity) -> bool:
        """Whether it may be somewhere else at times, or not there, or under water."""
        watcher = self._survey.watcher
        return thing in watcher.restless or thing not in watcher.at_start or watcher.has_tides

    def first_goal(self, now: Situation, task: Task, since: int) -> Goal | None:
        """At the first time from a step on at which the thing is there, with room for the craft."""
        may_come = self.may_move(task.thing)
        for step in range(since, since + (LONGEST_WAIT if may_come else 1), 2 * BEAT):
            at = step if may_come else now.step
            goal = goal_of(now, task, now.forecast.sight(task.thing, at))
            if (
                goal
                and goal.corner[1] + goal.level + now.craft.height < now.forecast.sample(at).sea
            ):
                return replace(goal, eta=step)
        return None

    def seconds(self, now: Situation, places: Floats, goal: Goal) -> Floats:
        """From rest at these places, with no traffic. It includes the arrival's drawback."""
        x, y = places
        if goal.thing in self._survey.watcher.restless:
            across, down = x - goal.corner[0] - goal.target, y - goal.corner[1] - goal.level
            guess: Floats = TO_GET_GOING + np.hypot(across, down) / CRUISE
            return guess + goal.drawback(np.array(goal.target))
        rest, craft = np.zeros((2, len(x))), now.craft
        ahead = CostToGo(
            now,
            self.navigator.course(now, goal, PLAIN, traffic=False),
            goal,
            PLAIN,
            starts=(places, rest),
            pushes=rest
            + (self._survey.usual_pushes + craft.bias)[:, None] * [[1], [not craft.lag]],
            corner=goal.corner,
        )
        estimates = ahead.estimates(x[:, None], y[:, None], rest.T[:, :1], rest.T[:, :1], rest[0])
        seconds = ahead.seconds(*estimates, rest[0], rest)[:, 0, 0].astype(float)
        return seconds.clip(max=NO_WAY)

    def between(self, now: Situation, start: Entity, task: Task) -> float:
        """The seconds from the top of one thing to a task, with both where they are now."""
        box, sight = self._world.get(start, Body), now.forecast.sight(task.thing, now.step)
        x, y = box.x + (box.width - now.craft.width) / 2, box.y - now.craft.height
        if goal := goal_of(now, task, sight):
            return float(self.seconds(now, np.array([[x], [y]]), goal)[0])
        return NO_WAY

    def due(self, now: Situation, task: Task) -> int:
        """The step in which the rider appears, or the gate opens."""
        world = self._world
        if task.action == "leave" and not world.get(task.thing, Gate).open:
            ahead = range(now.step, now.step + steps(10), 3)
            return next((s for s in ahead if now.forecast.sample(s).ceiling < 0), now.step)
        if task.rider is None:
            return now.step
        if coming := world.find(task.rider, Coming):
            return coming.due
        leaving = world.query(Leaving) if world.find(task.rider, Queued) else ()
        return max((gone.since + NEXT_RIDER_STEPS for _, (gone,) in leaving), default=now.step)

    def _onward(self, now: Situation, goal: Goal, then: Task, *, follows_a_ride: bool) -> Floats:
        """How many seconds more the next leg takes, from each place."""
        after = goal_of(now, then, now.forecast.sight(then.thing, now.step))
        if after is None:
            return goal.onward
        if then.rider is not None:
            fare = self._fare(now, then.rider, then.thing, 0)
            after = replace(
                after, fare=fare, target=float(np.clip(fare.spot, *after.places[[0, -1]]))
            )
        if after.fare and then.thing == goal.thing and not self.hops:
            walks: Floats = after.fare.aboard(np.zeros(1, int), goal.places) * STEP
            return walks - float(walks.min())
        corner = after.corner if then.thing == goal.thing else goal.corner
        x, y = corner[0] + goal.places, np.full(len(goal.places), corner[1] + goal.level)
        onward = self.seconds(now, np.array([x, y]), after)
        if after.fare and follows_a_ride:
            onward = np.maximum(onward, NEXT_RIDER_STEPS * STEP) + WHILE_WAITING * onward
        more: Floats = np.minimum(onward - onward.min(), WORST_PLACE)
        return more

    def _fare(self, now: Situation, person: Entity, deck: Entity, due: int) -> Fare:
        rider, width = self._world.get(person, Rider), self._world.get(deck, Body).width
        spot = rider.spot or (SPOT_INSET if rider.number % 2 else width - SPOT_INSET)
        spot, other = (place - now.craft.width / 2 for place in (spot, width - spot))
        return Fare(due=due, spot=spot, other_spot=other, pace=rider.pace)


def goal_of(now: Situation, task: Task, sight: Sight | None) -> Goal | None:
    """For a task whose thing is seen so."""
    if sight is None:
        return None
    x, y = now.state.place[:, 0].tolist()
    return goal_at(task.action, task.thing, sight.box, now.craft, now.chart, task.gently, (x, y))
