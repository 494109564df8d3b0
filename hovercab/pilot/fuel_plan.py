"""Where to fill up and how much, and when it is quicker to fly thriftily instead."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from components.base import Entity, Value
from components.places import Pump

LEGS_AHEAD = 20
PUMPS_CONSIDERED = 6
LEVELS = 25  # of the tank, for each of which one plan is kept
SECONDS_PER_UNIT_LACKING = 5.0


class Pace(NamedTuple):
    """What a thrift does to a usual leg, as measured."""

    thrift: float  # seconds that a unit of fuel is worth
    seconds: float
    fuel: float


FLAT_OUT = Pace(thrift=0.004, seconds=1.0, fuel=1.0)
PACES = (FLAT_OUT, Pace(0.04, 1.005, 0.91), Pace(0.1, 1.02, 0.86), Pace(0.3, 1.055, 0.8))


class Cost(NamedTuple):
    """What a leg takes that is flown flat out."""

    seconds: float
    fuel: float


class Call(Value):
    """A stop that the craft must make."""

    stop: Entity
    soonest: float  # seconds after the call before it, at which there is any point in being there


class Plan(NamedTuple):
    """A way to make some calls, and how things stand after them."""

    seconds: float
    fuel: float
    stocks: Mapping[Entity, float]
    # What to do about the first call:
    pump: Entity | None = None  # to call at on the way
    pace: Pace | None = None
    # What it need not have taken at its last pump, if it ends with that much:
    spare: float = 0.0
    rate: float = 1.0


Costs = Callable[[int, Entity, Entity], Cost]  # by the number of the call, from 0, and two stops


class FuelPlanner:
    """Plans pumps and paces over the coming calls, by dynamic programming on the tank's level."""

    def __init__(self, costs: Costs, pumps: Mapping[Entity, Pump], capacity: float) -> None:
        self._costs = costs
        self._pumps = pumps
        self._capacity = capacity

    def plan(self, start: Entity, now: Plan, calls: Sequence[Call]) -> Plan:
        """The quickest way to go on."""
        legs = zip([start, *(call.stop for call in calls)], calls[:LEGS_AHEAD], strict=False)
        flat_out = now
        for number, (origin, call) in enumerate(legs):
            cost = self._costs(number, origin, call.stop)
            flat_out = _flown(flat_out, cost, FLAT_OUT, call.soonest)
        if flat_out.fuel > now.spare:
            return flat_out

        plans = [now]
        for number, call in enumerate(calls[:LEGS_AHEAD]):
            direct = self._costs(number, start, call.stop)
            ways = [_flown(p, direct, pace, call.soonest) for p in plans for pace in PACES]
            for pump, there, on in self._detours(number, start, call.stop):
                if not (pump == start and number == 0 and now.spare):  # it has filled up here
                    ways += self._by_way_of(pump, there, on, plans, call.soonest)
            by_level = {
                round(LEVELS * way.fuel / self._capacity): way
                for way in sorted(ways, key=_worth, reverse=True)
            }
            plans, start = list(by_level.values()), call.stop
        return min(plans, key=lambda plan: plan.seconds - min(plan.fuel, plan.spare) / plan.rate)

    def _detours(self, number: int, start: Entity, stop: Entity) -> list[tuple[Entity, Cost, Cost]]:
        detours = [
            (pump, self._costs(number, start, pump), self._costs(number, pump, stop))
            for pump in self._pumps
        ]
        return sorted(detours, key=self._dry_or_far)[:PUMPS_CONSIDERED]

    def _dry_or_far(self, detour: tuple[Entity, Cost, Cost]) -> tuple[bool, float]:
        pump, there, on = detour
        return self._pumps[pump].stock < 1, there.seconds + on.seconds

    def _by_way_of(
        self, pump: Entity, there: Cost, on: Cost, plans: list[Plan], soonest: float
    ) -> list[Plan]:
        ways, rate = [], self._pumps[pump].rate
        for plan in plans:
            for pace in PACES[1:] if plan.stocks[pump] >= 1 else ():
                first = plan if plan.pace else plan._replace(pump=pump)
                arrived = _flown(first, there, pace)
                taken = min(self._capacity - arrived.fuel, plan.stocks[pump])
                filled = arrived._replace(
                    seconds=arrived.seconds + taken / rate,
                    fuel=arrived.fuel + taken,
                    stocks={**plan.stocks, pump: plan.stocks[pump] - taken},
                    spare=taken,
                    rate=rate,
                )
                ways.append(_flown(filled, on, pace, soonest - (filled.seconds - plan.seconds)))
        return ways


def _flown(plan: Plan, cost: Cost, pace: Pace, soonest: float = 0.0) -> Plan:
    left = plan.fuel - cost.fuel * pace.fuel
    seconds = max(cost.seconds, soonest) + cost.seconds * (pace.seconds - 1)
    seconds += SECONDS_PER_UNIT_LACKING * max(-left, 0)
    so_far, _, stocks, pump, first_pace, spare, rate = plan  # far quicker than `_replace`
    return Plan(so_far + seconds, max(left, 0), stocks, pump, first_pace or pace, spare, rate)


def _worth(plan: Plan) -> float:
    return plan.seconds - PACES[1].thrift * plan.fuel
