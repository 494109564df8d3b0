"""When to fill up, and where: by what the next legs need, and what the pumps have left."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from components.base import Entity, Value
from components.places import Pump
from hovercab.pilot.model.survey import NO_WAY, Stop, Survey
from hovercab.pilot.steady.time_map import TimeMaps

LEGS_AHEAD = 20
PUMPS_CONSIDERED = 3
PLANS_KEPT = 12

LANDING_SECONDS = 1.6  # that a leg takes on top of the map's, to get going and to settle
TO_BE_SAFE = 1.3  # times what it expects to need
RESERVE = 0.1  # of the tank
SECONDS_PER_UNIT_OF_RESERVE = 3.0
SECONDS_PER_UNIT_LACKING = 30.0


class _Plan(Value):
    cost: float
    fuel: float
    stocks: Mapping[Entity, float]


class FuelPlanner:
    """Guesses what legs need, and learns it from those that are flown."""

    def __init__(self, survey: Survey, time_maps: TimeMaps) -> None:
        self._time_maps, self._model = time_maps, survey.model
        self._thirst = survey.model.thirst
        self._known: dict[tuple[Stop, Stop], float] = {}

    def learn(self, start: Stop, stop: Stop, fuel: float) -> None:
        self._known[start, stop] = fuel

    def seconds(self, start: Stop, stop: Stop) -> float:
        return 0.0 if start == stop else LANDING_SECONDS + self._time_maps.seconds(start, stop)

    def need(self, start: Stop, stop: Stop, *, to_pump: bool = False) -> float:
        # The way to a pump is taken for the way back, which saves making each pump's map.
        seconds = self.seconds(stop, start) if to_pump else self.seconds(start, stop)
        return self._known.get((start, stop), self._thirst * seconds)

    def enough_for(self, start: Stop, stops: Sequence[Stop]) -> float:
        """A level at which there is no point in filling on."""
        need = sum(map(self.need, [start, *stops], stops[:LEGS_AHEAD]))
        return min(self._model.capacity, TO_BE_SAFE * need + 2 * RESERVE * self._model.capacity)

    def choices(
        self, start: Stop, stops: Sequence[Stop], fuel: float, pumps: Mapping[Entity, Pump]
    ) -> list[Entity | None]:
        """Pumps to call at on the way to the first stop, or None for none: the best first."""
        now = _Plan(cost=0.0, fuel=fuel, stocks={pump: pumps[pump].stock for pump in pumps})
        costs = {}
        for choice, first in self._ways(now, start, stops[0], pumps).items():
            plans = [first]
            for a, b in pairwise(stops[:LEGS_AHEAD]):
                plans = _best([p for plan in plans for p in self._ways(plan, a, b, pumps).values()])
            costs[choice] = min(plan.cost for plan in plans)
        return sorted(costs, key=costs.__getitem__)

    def _ways(
        self, plan: _Plan, start: Stop, stop: Stop, pumps: Mapping[Entity, Pump]
    ) -> dict[Entity | None, _Plan]:
        def detour(pump: Entity) -> float:
            return self.seconds(pump, start) + self.seconds(pump, stop)

        ways: dict[Entity | None, _Plan] = {
            None: self._flown(plan, self.seconds(start, stop), self.need(start, stop))
        }
        useful = [
            pump for pump, stock in plan.stocks.items() if stock >= 1 and detour(pump) < NO_WAY
        ]
        for pump in sorted(useful, key=detour)[:PUMPS_CONSIDERED]:
            there = self._flown(plan, detour(pump), self.need(start, pump, to_pump=True))
            taken = min(self._model.capacity - there.fuel, plan.stocks[pump])
            filled = _Plan(
                cost=there.cost + taken / pumps[pump].rate,
                fuel=there.fuel + taken,
                stocks={**plan.stocks, pump: plan.stocks[pump] - taken},
            )
            ways[pump] = self._flown(filled, 0.0, self.need(pump, stop))
        return ways

    def _flown(self, plan: _Plan, seconds: float, need: float) -> _Plan:
        left = plan.fuel - need
        risk = SECONDS_PER_UNIT_OF_RESERVE * max(0.0, RESERVE * self._model.capacity - left)
        risk += SECONDS_PER_UNIT_LACKING * max(0.0, -left)
        return _Plan(cost=plan.cost + seconds + risk, fuel=max(0.0, left), stocks=plan.stocks)


def _best(plans: list[_Plan]) -> list[_Plan]:
    """The cheapest, and each dearer one that has more in its tank than all before it."""
    kept: list[_Plan] = []
    for plan in sorted(plans, key=lambda plan: plan.cost):
        if not kept or plan.fuel > kept[-1].fuel + 1:
            kept.append(plan)
    return kept[: PLANS_KEPT - 1] + kept[PLANS_KEPT - 1 :][-1:]
