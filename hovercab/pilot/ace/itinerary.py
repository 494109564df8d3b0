"""Works out the goal of each leg, and keeps a ledger of what legs cost."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from components.flight import Body
from components.riders import Coming, Leaving, Queued, Rider, Riding
from components.traits import Heavy
from components.units import STEP, steps
from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.ace.fuel_plan import Call, Cost, Pace
from hovercab.pilot.ace.goal import PLACES, Fare, Goal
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
HOP_SECONDS = 1.5  # along a deck, to where the next rider will appear
STEERING_SHARE = 1.0  # of the side jet's push, that is burnt besides what carries the craft


class Itinerary:
    def __init__(self, navigator: Navigator, cockpit: Cockpit) -> None:
        self._navigator, self._model = navigator, navigator.survey.model
        self._flight, self._world, self.errands = (
            cockpit.flight,
            cockpit.world,
            errands_in(cockpit.world),
        )
        heavies = [self._world.find(errand.rider, Heavy) for errand in self.errands]
        self.loads = [
            heavy.weight if heavy and not errand.fetch else 0.0
            for errand, heavy in zip(self.errands, heavies, strict=True)
        ]
        self._ledger: dict[tuple[int | None, tuple[Stop, Stop, float]], Cost] = {}
        self._places, self._guess = cache(navigator.places), cache(self._guessed)
        self._flown, self._guessed_for_those = np.full(2, 3.0), np.full(2, 3.0)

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

    def cost(self, index: int, start: Stop, stop: Stop) -> Cost:
        """Of a leg in an errand: as it was last flown, in this errand or another; or a guess."""
        if start == stop != self.errands[index].stop:
            return Cost(0.0, 0.0)
        leg = start, stop, self.loads[index]
        if known := self._ledger.get((index, leg)) or self._ledger.get((None, leg)):
            return known
        return Cost(*(self._guess(*leg) * self._flown / self._guessed_for_those).tolist())

    def learn(self, index: int, start: Stop, stop: Stop, flown: Cost, pace: Pace) -> None:
        leg = start, stop, self.loads[index]
        cost = Cost(flown.seconds / pace.seconds, flown.fuel / pace.fuel)
        self._ledger[index, leg] = self._ledger[None, leg] = cost
        if start != stop:
            self._flown += cost
            self._guessed_for_those += self._guess(*leg)

    def goals(self, index: int, start: Departure, stop: Stop) -> tuple[list[Goal], Floats]:
        """For an errand, or for a pump on the way: with several targets, and their seconds."""
        goal = self._goal(index, stop, start.deck, start.step)
        at_pump = stop != self.errands[index].stop
        if not at_pump:
            goal = replace(goal, not_before=start.step + self._wait(index))
            goal = replace(goal, fare=goal.fare and replace(goal.fare, due=goal.not_before))
        if (then := index + (not at_pump)) < len(self.errands):
            after = self._goal(then, self.errands[then].stop, stop, goal.eta)
            self._model.carry(self.loads[then])
            onward = self._navigator.seconds(stop, goal.places, goal.eta, after)
            if after.fare and not at_pump:
                onward = np.maximum(onward, NEXT_RIDER_STEPS * STEP) + 0.1 * onward
            onward = np.minimum(onward, NO_WAY)
            goal = replace(goal, onward=np.minimum(onward - onward.min(), 5))
        if goal.fare:
            return [goal], np.zeros(1)

        self._model.carry(self.loads[index])
        targets = np.linspace(
            goal.places[0] + FROM_THE_EDGE, goal.places[-1] - FROM_THE_EDGE, TARGETS
        )
        goals = [replace(goal, target=target) for target in targets.tolist()]
        here = start.deck, np.array([start.along]), start.step
        return goals, np.concatenate([self._navigator.seconds(*here, each) for each in goals])

    def _goal(self, index: int, stop: Stop, start: Stop, step: int) -> Goal:
        errand, goal = self.errands[index], self._plain_goal(stop)
        goal = replace(
            goal, eta=step + steps(float(self._guess(start, stop, self.loads[index])[0]))
        )
        if stop is None or stop != errand.stop or not errand.fetch:
            return goal
        world, rider = self._world, self._world.get(errand.rider, Rider)
        width = world.get(stop, Body).width
        spot = rider.spot or (SPOT_INSET if rider.number % 2 else width - SPOT_INSET)
        spot, other = (place - self._model.width / 2 for place in (spot, width - spot))
        ends = goal.places[0] + FROM_THE_EDGE, goal.places[-1] - FROM_THE_EDGE
        fare = Fare(due=0, spot=spot, other_spot=other, pace=rider.pace)
        return replace(goal, fare=fare, target=float(np.clip(spot, *ends)))

    def _plain_goal(self, stop: Stop) -> Goal:
        places = self._places(stop)
        return Goal(stop=stop, places=places, onward=np.zeros(PLACES), target=places.mean(), eta=0)

    def _wait(self, index: int) -> int:
        """Steps until the rider appears, or the gate opens."""
        errand, world, now = self.errands[index], self._world, self._world.clock.step
        if errand.stop is None and (riding := world.find(errand.rider, Riding)):
            return max(riding.since + SETTLING_STEPS - now, 0)
        if coming := world.find(errand.rider, Coming):
            return max(coming.due - now, 0)
        leaving = world.query(Leaving) if world.find(errand.rider, Queued) else ()
        return max((gone.since + NEXT_RIDER_STEPS - now for _, (gone,) in leaving), default=0)

    def _guessed(self, start: Stop, stop: Stop, load: float) -> Floats:
        """Seconds and fuel."""
        if start == stop:
            return self._needs(HOP_SECONDS)
        if all(errand.stop != stop for errand in self.errands):
            start, stop = stop, start  # which saves laying a course to each pump
        self._model.carry(load)
        middle, goal = self._places(start).mean(keepdims=True), self._plain_goal(stop)
        return self._needs(min(float(self._navigator.seconds(start, middle, 0, goal)[0]), NO_WAY))

    def _needs(self, seconds: float) -> Floats:
        model = self._model
        pushes = model.gravity + STEERING_SHARE * model.jets.side
        needs: Floats = seconds * np.array([1, model.jets.burn * pushes / model.jets.up])
        return needs
