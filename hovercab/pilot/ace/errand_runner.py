"""Runs one errand for real: plans the fuel, has its legs searched, and flies the best."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from components.base import Value
from components.places import Pump
from components.units import NEGLIGIBLE, STEP, steps
from hovercab.pilot.ace.fuel_plan import FLAT_OUT, Cost, FuelPlanner, Pace, Plan
from hovercab.pilot.ace.goal import Leg
from hovercab.pilot.ace.itinerary import Itinerary
from hovercab.pilot.ace.leg_search.arrivals import GETAWAY_SECONDS, Arrival
from hovercab.pilot.ace.style import Style, any_style, for_a_retry
from hovercab.pilot.beam_search.departure import departure_of
from hovercab.pilot.beam_search.trail import Route
from hovercab.pilot.model.survey import Stop
from hovercab.pilot.steady.legs import Legs

Searches = Callable[[Sequence[tuple[Leg, Style]]], list[Arrival]]

RESERVE, RESERVE_FOR_CAUTION = 0.004, 0.4  # of the tank: always, and for each part of caution
POOR_SHARE, POOR_SECONDS = 1.2, 0.5  # times the estimate, and on top: such a leg is searched again
# How far chance takes it from its estimates, in seconds:
OTHER_TARGETS, OTHER_PLANS, OTHER_MEETINGS = 0.03, 0.25, (-0.4, 1.5)


class Effort(Value):
    flights: int  # in each beam
    styles: int  # for each leg
    caution: float  # the share of fuel that a leg may need above its known cost
    seed: int = 0  # with 0, it keeps to its estimates and its usual style


class ErrandRunner:
    """`steady` flies the legs on which the search fails."""

    def __init__(
        self, itinerary: Itinerary, steady: Legs, effort: Effort, searches: Searches
    ) -> None:
        self._itinerary, self._steady = itinerary, steady
        self._effort, self._searches = effort, searches
        self._cockpit = steady.cockpit
        self._survey = steady.survey
        self._dice = Random(effort.seed)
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
        stop = self._itinerary.errands[index].stop
        done = partial(self._itinerary.is_done, index)
        return self._fly(index, stop, plan.pace or FLAT_OUT, done)

    def _plan(self, index: int, taken: float = 0.0) -> Plan:
        """From here, with so much more from the pump that the craft stands on."""
        cockpit = self._cockpit
        capacity = self._survey.model.capacity
        pumps = {entity: pump for entity, (pump,) in cockpit.world.query(Pump)}
        stocks = {deck: pump.stock - taken * (deck == cockpit.deck) for deck, pump in pumps.items()}
        rate = next((pump.rate for deck, pump in pumps.items() if deck == cockpit.deck), 1.0)
        reserve = capacity * (RESERVE + RESERVE_FOR_CAUTION * max(self._effort.caution, 0))
        now = Plan(0.0, cockpit.fuel + taken - reserve, stocks, spare=taken, rate=rate)
        planner = FuelPlanner(lambda later, *leg: self._cost(index + later, *leg), pumps, capacity)
        return planner.plan(cockpit.deck, now, self._itinerary.calls(index))

    def _cost(self, index: int, start: Stop, stop: Stop) -> Cost:
        if (index, start, stop) not in self._hunches:
            self._hunches[index, start, stop] = self._chance(OTHER_PLANS)
        seconds, fuel = self._itinerary.costs.cost(index, start, stop)
        hunch = self._hunches[index, start, stop] * (start != stop)
        return Cost(max(seconds + hunch, 0), fuel * (1 + self._effort.caution))

    def _fly(self, index: int, stop: Stop, pace: Pace, done: Callable[[], bool]) -> bool:
        """To a stop, and stay until `done`."""
        cockpit = self._cockpit
        before = self._cockpit.moment()
        start = self._cockpit.deck
        arrivals = self._staying(done) if start == stop else []
        if not (arrivals and len(arrivals[0].route.controls) <= 1):
            attempts = self._attempts(index, stop, pace)
            arrivals += self._searches(attempts)
            if all(_is_poor(arrival, attempts[0][0]) for arrival in arrivals):
                arrivals += self._searches([(leg, for_a_retry(style)) for leg, style in attempts])
        for arrival in sorted(arrivals, key=lambda arrival: (arrival.cost, arrival.route.fuel)):
            route = arrival.route
            if cockpit.fly(route.controls) and cockpit.deck == stop and cockpit.stay_until(done):
                flown = Cost(route.seconds_aloft, route.fuel)
                self._itinerary.costs.learn(index, start, stop, flown, pace)
                return True
            cockpit.go_back(before)
        return self._steady.fly(stop, done) is None

    def _staying(self, done: Callable[[], bool]) -> list[Arrival]:
        cockpit, before = self._cockpit, self._cockpit.moment()
        stays = cockpit.stay_until(done) and cockpit.could_stay(GETAWAY_SECONDS)
        controls = tuple(cockpit.controls[len(before.controls) :])
        cockpit.go_back(before)
        route = Route(controls=controls, fuel=0.0, seconds_aloft=0.0)
        return [Arrival(route=route, cost=len(controls) * STEP)] if stays else []

    def _attempts(self, index: int, stop: Stop, pace: Pace) -> list[tuple[Leg, Style]]:
        cockpit = self._cockpit
        effort = self._effort
        traffic = self._survey.traffic
        start = departure_of(cockpit.world, cockpit.craft)
        load = self._itinerary.errands[index].load
        goals, seconds = self._itinerary.goals(index, start, stop)
        attempts = []
        for number in range(effort.styles):
            chosen = (seconds + [self._chance(OTHER_TARGETS) for _ in goals]).argmin()
            goal = replace(goals[chosen], thrift=pace.thrift)
            style = Style(flights=effort.flights)
            if effort.seed or number:
                style = any_style(effort.flights, self._dice, traffic=bool(traffic.moving))
                if stop in traffic.moving and self._dice.random() < 0.5:
                    meeting = goal.eta + steps(self._dice.uniform(*OTHER_MEETINGS))
                    goal = replace(goal, eta=meeting, not_before=max(goal.not_before, meeting))
            attempts.append((Leg(start=start, goal=goal, fuel=cockpit.fuel, load=load), style))
        return attempts

    def _chance(self, spread: float) -> float:
        return self._dice.gauss(0, spread) if self._effort.seed else 0.0


def _is_poor(arrival: Arrival, leg: Leg) -> bool:
    expected = max(leg.goal.eta, leg.goal.not_before) - leg.start.step
    return len(arrival.route.controls) > POOR_SHARE * expected + steps(POOR_SECONDS)
