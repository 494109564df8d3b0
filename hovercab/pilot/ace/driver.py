"""Runs one errand for real: plans the fuel, has its legs searched, and flies the best."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from components.base import Value
from components.places import Pump
from components.units import NEGLIGIBLE, STEP, steps
from hovercab.pilot.ace.briefing import Briefing
from hovercab.pilot.ace.finish import GETAWAY_SECONDS, Finish
from hovercab.pilot.ace.goal import Leg
from hovercab.pilot.ace.pit_stops import FLAT_OUT, Cost, Pace, Plan, Strategist
from hovercab.pilot.ace.taste import Taste, doggedly, some_taste
from hovercab.pilot.departure import departure_of
from hovercab.pilot.legs import Legs
from hovercab.pilot.survey import Stop
from hovercab.pilot.trail import Route

Sprints = Callable[[Sequence[tuple[Leg, Taste]]], list[Finish]]

RESERVE, RESERVE_FOR_CAUTION = 0.004, 0.4  # of the tank: always, and for each part of caution
POOR = 1.2, 0.5  # times the reckoning, and seconds on top
# How far chance takes it from its reckoning, in seconds:
OTHER_TARGETS, OTHER_PLANS, OTHER_MEETINGS = 0.03, 0.25, (-0.4, 1.5)


class Effort(Value):
    flights: int  # in each beam
    tastes: int  # for each leg
    caution: float  # the share of fuel that a leg may need above the ledger's
    seed: int = 0  # with 0, it keeps to its reckoning and its usual taste


class Driver:
    """`steady` flies the legs on which the search fails."""

    def __init__(self, briefing: Briefing, steady: Legs, effort: Effort, sprints: Sprints) -> None:
        self._briefing, self._steady, self._effort, self._sprints = (
            briefing,
            steady,
            effort,
            sprints,
        )
        self._cockpit, self._survey, self._dice = steady.cockpit, steady.survey, Random(effort.seed)
        self._hunches: dict[tuple[int, Stop, Stop], float] = {}

    def run(self, index: int) -> bool:
        cockpit, plan = self._cockpit, self._plan(index)
        if plan.pump is not None:
            if not self._fly(index, plan.pump, plan.pace or FLAT_OUT, lambda: True):
                return False
            room = self._survey.model.capacity - cockpit.fuel
            most = min(room, cockpit.world.get(plan.pump, Pump).stock)
            plan = self._plan(index, most)
            # Only at the last pump does it pay to take less than it can.
            level = cockpit.fuel + most - (plan.fuel if plan.spare == most else 0)
            if not cockpit.stay_until(lambda: cockpit.fuel > level - NEGLIGIBLE):
                return False
        stop, done = self._briefing.errands[index].stop, partial(self._briefing.is_done, index)
        return self._fly(index, stop, plan.pace or FLAT_OUT, done)

    def _plan(self, index: int, taken: float = 0.0) -> Plan:
        """From here, with so much more from the pump that the craft stands on."""
        cockpit, capacity = self._cockpit, self._survey.model.capacity
        pumps = {entity: pump for entity, (pump,) in cockpit.world.query(Pump)}
        stocks = {deck: pump.stock - taken * (deck == cockpit.deck) for deck, pump in pumps.items()}
        rate = next((pump.rate for deck, pump in pumps.items() if deck == cockpit.deck), 1.0)
        reserve = capacity * (RESERVE + RESERVE_FOR_CAUTION * max(self._effort.caution, 0))
        now = Plan(0.0, cockpit.fuel + taken - reserve, stocks, spare=taken, rate=rate)
        strategist = Strategist(
            lambda later, *leg: self._cost(index + later, *leg), pumps, capacity
        )
        return strategist.plan(cockpit.deck, now, self._briefing.calls(index))

    def _cost(self, index: int, start: Stop, stop: Stop) -> Cost:
        if (index, start, stop) not in self._hunches:
            self._hunches[index, start, stop] = self._chance(OTHER_PLANS)
        seconds, fuel = self._briefing.cost(index, start, stop)
        hunch = self._hunches[index, start, stop] * (start != stop)
        return Cost(max(seconds + hunch, 0), fuel * (1 + self._effort.caution))

    def _fly(self, index: int, stop: Stop, pace: Pace, done: Callable[[], bool]) -> bool:
        """To a stop, and stay until `done`."""
        cockpit, before, start = self._cockpit, self._cockpit.moment(), self._cockpit.deck
        finishes = self._staying(done) if start == stop else []
        if not (finishes and len(finishes[0].route.controls) <= 1):
            attempts = self._attempts(index, stop, pace)
            finishes += self._sprints(attempts)
            if all(_is_poor(finish, attempts[0][0]) for finish in finishes):
                finishes += self._sprints([(leg, doggedly(taste)) for leg, taste in attempts])
        for finish in sorted(finishes, key=lambda finish: (finish.cost, finish.route.fuel)):
            route = finish.route
            if cockpit.fly(route.controls) and cockpit.deck == stop and cockpit.stay_until(done):
                self._briefing.learn(
                    index, start, stop, Cost(route.seconds_aloft, route.fuel), pace
                )
                return True
            cockpit.go_back(before)
        return self._steady.fly(stop, done) is None

    def _staying(self, done: Callable[[], bool]) -> list[Finish]:
        cockpit, before = self._cockpit, self._cockpit.moment()
        stays = cockpit.stay_until(done) and cockpit.could_stay(GETAWAY_SECONDS)
        controls = tuple(cockpit.controls[len(before.controls) :])
        cockpit.go_back(before)
        route = Route(controls=controls, fuel=0.0, seconds_aloft=0.0)
        return [Finish(route=route, cost=len(controls) * STEP)] if stays else []

    def _attempts(self, index: int, stop: Stop, pace: Pace) -> list[tuple[Leg, Taste]]:
        cockpit, effort, traffic = self._cockpit, self._effort, self._survey.traffic
        start, load = departure_of(cockpit.world, cockpit.craft), self._briefing.loads[index]
        goals, seconds = self._briefing.goals(index, start, stop)
        attempts = []
        for number in range(effort.tastes):
            chosen = (seconds + [self._chance(OTHER_TARGETS) for _ in goals]).argmin()
            goal, taste = replace(goals[chosen], thrift=pace.thrift), Taste(flights=effort.flights)
            if effort.seed or number:
                taste = some_taste(effort.flights, self._dice, traffic=bool(traffic.moving))
                if stop in traffic.moving and self._dice.random() < 0.5:
                    meeting = goal.eta + steps(self._dice.uniform(*OTHER_MEETINGS))
                    goal = replace(goal, eta=meeting, not_before=max(goal.not_before, meeting))
            attempts.append((Leg(start=start, goal=goal, fuel=cockpit.fuel, load=load), taste))
        return attempts

    def _chance(self, spread: float) -> float:
        return self._dice.gauss(0, spread) if self._effort.seed else 0.0


def _is_poor(finish: Finish, leg: Leg) -> bool:
    expected = max(leg.goal.eta, leg.goal.not_before) - leg.start.step
    return len(finish.route.controls) > POOR[0] * expected + steps(POOR[1])
