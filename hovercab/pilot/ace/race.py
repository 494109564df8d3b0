"""One run through a shift, leg by leg, against the quickest flight so far."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from time import monotonic

from msgspec.structs import replace

from components.base import Entity, Value
from components.flight import Controls
from components.places import Pump
from components.riders import Riding
from components.units import NEGLIGIBLE, STEP
from hovercab.pilot.ace.briefing import Briefing
from hovercab.pilot.ace.navigator import Navigator
from hovercab.pilot.ace.pit_stops import FLAT_OUT, Cost, Pace, Plan, Strategist
from hovercab.pilot.ace.sprint import Finish, Leg
from hovercab.pilot.ace.taste import Taste, some_taste
from hovercab.pilot.cockpit import Cockpit, Moment
from hovercab.pilot.departure import departure_of
from hovercab.pilot.survey import Stop

Sprints = Callable[[Sequence[tuple[Leg, Taste]], float], list[Finish]]  # by a deadline

RESERVE = 0.004  # of the tank
SECOND_TRY = {"variety": 0.3, "haste": 0.4, "braking_share": 0.85, "grain": 1.5}


class Effort(Value):
    flights: int  # in each beam
    tastes: int  # for each leg
    caution: float  # the share of fuel that a leg may need above the ledger's
    seed: int = 0  # 0 begins each leg with the usual taste


class Split(Value):
    """A flight, as an errand begins."""

    moment: Moment
    fuel: float


class Race:
    """It never loses what it has: where a run fails, it goes on from the record's own flight."""

    def __init__(self, navigator: Navigator, cockpit: Cockpit, known: Sequence[Controls]) -> None:
        """`known` is a flight from the start, which need not get to the end."""
        self.cockpit, self.world, self._model = cockpit, cockpit.world, navigator.survey.model
        self.briefing = Briefing(navigator, cockpit)
        self.errands = self.briefing.errands
        self._record = [self._split()]
        for held in known:
            if cockpit.fly([held]) and self._finished(len(self._record) - 1):
                self._record.append(self._split())

    @property
    def best(self) -> tuple[Controls, ...] | None:
        """The quickest flight that clears the shift."""
        return self._record[-1].moment.controls if len(self._record) > len(self.errands) else None

    def run(
        self, effort: Effort, sprints: Sprints, deadline: float, progress: Callable[[int], None]
    ) -> None:
        self._effort, self._sprints, self._deadline = effort, sprints, deadline
        self._dice = Random(effort.seed)
        record, splits = self._record, self._record[:1]
        while (index := len(splits) - 1) < len(self.errands) and monotonic() < deadline:
            progress(index // 2)
            self.cockpit.go_back(splits[-1].moment)
            rival = record[index + 1] if index + 1 < len(record) else None
            if self._run_errand(index):
                splits.append(self._split())
                if rival and _beats(rival, splits[-1]):
                    splits = record[: index + 2]
            elif index < len(record) and splits[-1] is not record[index]:
                splits = record[: index + 1]
            elif rival:
                splits = record[: index + 2]
            else:
                break
        self._record = min(record, splits, key=lambda s: (-len(s), len(s[-1].moment.controls)))

    def _run_errand(self, index: int) -> bool:
        plan = self._plan(index, self.cockpit.fuel)
        pace = plan.pace or FLAT_OUT
        if plan.pump is not None:
            if not self._fly(index, plan.pump, pace, lambda: True):
                return False
            pump, fuel = self.world.get(plan.pump, Pump), self.cockpit.fuel
            full = min(self._model.capacity, fuel + pump.stock)
            plan = self._plan(index, full, pump.rate, full - fuel)
            level = full if plan.spare != full - fuel else full - plan.fuel
            if not self.cockpit.stay_until(lambda: self.cockpit.fuel > level - NEGLIGIBLE):
                return False
            pace = plan.pace or FLAT_OUT
        return self._fly(index, self.errands[index].stop, pace, partial(self._finished, index))

    def _plan(self, index: int, fuel: float, rate: float = 1.0, taken: float = 0.0) -> Plan:
        def costs(number: int, start: Stop, stop: Stop) -> Cost:
            cost = self.briefing.cost(index + number, start, stop)
            return Cost(cost.seconds, cost.fuel * (1 + self._effort.caution))

        pumps: dict[Entity, Pump] = {entity: pump for entity, (pump,) in self.world.query(Pump)}
        if (deck := self.cockpit.deck) in pumps:
            pumps[deck] = replace(pumps[deck], stock=pumps[deck].stock - taken)
        capacity = self._model.capacity
        stocks = {entity: pump.stock for entity, pump in pumps.items()}
        now = Plan(0.0, fuel - RESERVE * capacity, stocks, spare=taken, rate=rate)
        return Strategist(costs, pumps, capacity).plan(deck, now, self.briefing.calls(index))

    def _fly(self, index: int, stop: Stop, pace: Pace, done: Callable[[], bool]) -> bool:
        """To a stop, and stay until `done`."""
        cockpit, before = self.cockpit, self.cockpit.moment()
        start, fuel = departure_of(self.world, cockpit.craft), cockpit.fuel
        goals, seconds = self.briefing.goals(index, start, stop)
        attempts = []
        for number in range(self._effort.tastes):
            usual = number == self._effort.seed == 0
            taste = some_taste(self._effort.flights, self._dice.getrandbits(32))
            luck = [0 if usual else self._dice.gauss(0, 0.02) for _ in goals]
            goal = replace(goals[(seconds + luck).argmin()], thrift=pace.thrift)
            leg = Leg(start=start, goal=goal, fuel=fuel, load=self.briefing.loads[index])
            attempts.append((leg, Taste(flights=taste.flights) if usual else taste))

        if start.deck == stop:  # it may be quickest to stay
            stays = cockpit.stay_until(done) and cockpit.could_stay(0.6)
            stayed, staying = cockpit.moment(), (cockpit.flight.steps - start.step) * STEP
            cockpit.go_back(before)
            if stays and not goal.fare:
                cockpit.go_back(stayed)
                return True
        finishes = self._sprints(attempts, self._deadline)
        if not finishes:
            attempts = [
                (
                    leg,
                    replace(
                        taste, flights=max(taste.flights, 500), shy=not taste.shy, **SECOND_TRY
                    ),
                )
                for leg, taste in attempts
            ]
            finishes = self._sprints(attempts, self._deadline)
        for finish in sorted(finishes, key=lambda finish: finish.cost):
            if start.deck == stop and stays and finish.cost > staying:
                break
            route = finish.route
            if cockpit.fly(route.controls) and cockpit.deck == stop and cockpit.stay_until(done):
                flown = Cost(route.seconds_aloft, route.fuel)
                self.briefing.learn(index, start.deck, stop, flown, pace)
                return True
            cockpit.go_back(before)
        if start.deck == stop and stays:
            cockpit.go_back(stayed)
            return True
        return False

    def _finished(self, index: int) -> bool:
        if index == len(self.errands) - 1:
            return self.cockpit.flight.phase == "cleared"
        errand = self.errands[index]
        return (self.world.find(errand.rider, Riding) is not None) == errand.fetch

    def _split(self) -> Split:
        return Split(moment=self.cockpit.moment(), fuel=self.cockpit.fuel)


def _beats(one: Split, other: Split) -> bool:
    return len(one.moment.controls) <= len(other.moment.controls) and one.fuel >= other.fuel
