"""The errands of a shift, and the goal of each leg: where and when it is best to land."""

import numpy as np
from msgspec.structs import replace

from components.flight import Body
from components.riders import Coming, Leaving, Queued, Rider, Riding
from components.units import STEP, steps
from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.ace.fuel_plan import Call
from hovercab.pilot.ace.goal import Fare, Goal
from hovercab.pilot.ace.leg_costs import LegCosts
from hovercab.pilot.arrays import Floats
from hovercab.pilot.beam_search.departure import Departure
from hovercab.pilot.cockpit import Cockpit
from hovercab.pilot.errands import errands_in
from hovercab.pilot.model.survey import NO_WAY, Stop
from systems.riders.appear import SPOT_INSET
from systems.riders.give_directions import SETTLING_STEPS
from systems.riders.walk_off import LEAVING_STEPS, STEPS_BETWEEN_RIDERS

NEXT_RIDER_STEPS = LEAVING_STEPS + STEPS_BETWEEN_RIDERS
TARGETS = 7  # along a deck
FROM_THE_EDGE = 0.5
WHILE_WAITING = 0.1  # how much a way still counts, if its rider will not be there in time
WORST_PLACE = 5  # seconds that it counts as, at most


class Itinerary:
    def __init__(self, navigator: Navigator, cockpit: Cockpit) -> None:
        self._navigator = navigator
        self._model = navigator.survey.model
        self._flight, self._world = cockpit.flight, cockpit.world
        self.errands = errands_in(cockpit.world)
        self.costs = LegCosts(navigator, self.errands)

    def is_done(self, index: int) -> bool:
        if index == len(self.errands) - 1:
            return self._flight.phase == "cleared"
        errand = self.errands[index]
        return (self._world.find(errand.rider, Riding) is not None) == errand.fetch

    def calls(self, index: int) -> list[Call]:
        """Of the errands from this one on."""
        first = Call(stop=self.errands[index].stop, soonest=self._wait(index) * STEP)
        return [first] + [
            Call(stop=errand.stop, soonest=NEXT_RIDER_STEPS * STEP * errand.fetch)
            for errand in self.errands[index + 1 :]
        ]

    def goals(self, index: int, start: Departure, stop: Stop) -> tuple[list[Goal], Floats]:
        """For an errand, or for a pump on the way: with several targets, and their seconds."""
        goal = self._goal(index, stop, start.deck, start.step)
        at_pump = stop != self.errands[index].stop
        if not at_pump:
            goal = replace(goal, not_before=start.step + self._wait(index))
            goal = replace(goal, fare=goal.fare and replace(goal.fare, due=goal.not_before))
        if (then := index + (not at_pump)) < len(self.errands):
            after = self._goal(then, self.errands[then].stop, stop, goal.eta)
            self._model.carry(self.errands[then].load)
            onward = self._navigator.seconds(stop, goal.places, goal.eta, after)
            if after.fare and not at_pump:
                onward = np.maximum(onward, NEXT_RIDER_STEPS * STEP) + WHILE_WAITING * onward
            onward = np.minimum(onward, NO_WAY)
            goal = replace(goal, onward=np.minimum(onward - onward.min(), WORST_PLACE))
        if goal.fare:
            return [goal], np.zeros(1)

        self._model.carry(self.errands[index].load)
        targets = np.linspace(*_ends_of(goal), TARGETS)
        goals = [replace(goal, target=target) for target in targets.tolist()]
        here = start.deck, np.array([start.along]), start.step
        return goals, np.concatenate([self._navigator.seconds(*here, each) for each in goals])

    def _goal(self, index: int, stop: Stop, start: Stop, step: int) -> Goal:
        errand = self.errands[index]
        seconds, _ = self.costs.guess(start, stop, errand.load)
        goal = replace(self._navigator.goal(stop), eta=step + steps(float(seconds)))
        if stop is None or stop != errand.stop or not errand.fetch:
            return goal
        world = self._world
        rider = self._world.get(errand.rider, Rider)
        width = world.get(stop, Body).width
        spot = rider.spot or (SPOT_INSET if rider.number % 2 else width - SPOT_INSET)
        spot, other = (place - self._model.width / 2 for place in (spot, width - spot))
        fare = Fare(due=0, spot=spot, other_spot=other, pace=rider.pace)
        return replace(goal, fare=fare, target=float(np.clip(spot, *_ends_of(goal))))

    def _wait(self, index: int) -> int:
        """Steps until the rider appears, or the gate opens."""
        errand = self.errands[index]
        world = self._world
        now = self._world.clock.step
        if errand.stop is None and (riding := world.find(errand.rider, Riding)):
            return max(riding.since + SETTLING_STEPS - now, 0)
        if coming := world.find(errand.rider, Coming):
            return max(coming.due - now, 0)
        leaving = world.query(Leaving) if world.find(errand.rider, Queued) else ()
        return max((gone.since + NEXT_RIDER_STEPS - now for _, (gone,) in leaving), default=0)


def _ends_of(goal: Goal) -> tuple[float, float]:
    return goal.places[0] + FROM_THE_EDGE, goal.places[-1] - FROM_THE_EDGE
