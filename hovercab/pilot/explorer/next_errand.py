"""Which errand to run next: a ride, a chore that the gate waits for, or a call at a pump."""

from collections.abc import Iterator

from msgspec.structs import replace

from components.base import Value
from components.places import Pump
from hovercab.pilot.explorer.errands import Errand, FillUp, Leave, chores, rides
from hovercab.pilot.explorer.maps.course import Course
from hovercab.pilot.explorer.maps.time_map import NO_WAY
from hovercab.pilot.explorer.simulator import Simulator

TO_SETTLE = 1.0  # seconds in the air for each leg, on top of the map's
SHORTEST_LEG, LONGEST_LEG = 0.2, 30  # seconds; a shut door makes the map say far more
LEGS_AHEAD = 8
PUMPS_CONSIDERED = 3
RESERVE = 0.06  # of the tank
USUAL_PRICE, NO_PRICE = 0.06, 0.01  # seconds for a unit of fuel, with a tank of 100
A_STOP, RUNNING_DRY = 0.5, 30  # seconds against a detour


class Choice(Value):
    errand: Errand
    seconds: float  # by the map
    fuel_price: float


def choices(simulator: Simulator, wariness: float) -> list[Choice]:
    """The best first. `wariness` multiplies the fuel that legs are thought to need."""
    return _Planner(simulator, wariness).choices()


class _Planner:
    def __init__(self, simulator: Simulator, wariness: float) -> None:
        self._world = simulator.world
        self._atlas = simulator.atlas
        self._frame = simulator.frame()
        world = simulator.world
        craft = simulator.craft
        self._tank = self._frame.fuel
        trips, to_do = rides(world, craft), chores(world, craft)
        possible = to_do if to_do and isinstance(trips[0], Leave) else [trips[0], *to_do]
        self._possible = sorted(possible, key=self._seconds)
        first = self._possible[0]
        ahead = [first, *(e for e in (*trips[:-1], *to_do, trips[-1]) if e is not first)]

        wet = [deck for deck, (pump,) in world.query(Pump) if pump.stock >= 1]
        pumps = sorted(
            (FillUp(craft=craft, thing=deck, level=0) for deck in wet), key=self._seconds
        )
        self._pumps = [pump for pump in pumps if self._seconds(pump) < NO_WAY]

        self._thirst = self._frame.thirst * wariness
        self._legs = list(zip([None, *ahead], ahead[:LEGS_AHEAD], strict=False))
        seconds = sum(self._between(*leg) for leg in self._legs)
        self._need = self._thirst * seconds * len(ahead) / len(self._legs)
        self._usable = self._tank.level - RESERVE * self._tank.capacity

    def choices(self) -> list[Choice]:
        """It fills up before the leg with the least detour, of those that the tank reaches."""
        errands, tank = self._possible, self._tank
        level = min(tank.capacity, 1.1 * self._need + 3 * RESERVE * tank.capacity)
        if self._need > self._usable and self._pumps and level > tank.level + 1:
            detours = sorted(self._detours(), key=lambda way: (*way[:2], way[2].thing))
            calls = [replace(pump, level=level) for _, leg, pump in detours if leg == 0]
            _, best_leg, _ = detours[0]
            errands = [calls[0], *errands, *calls[1:]] if best_leg == 0 else [*errands, *calls]
        price = self._fuel_price()
        return [Choice(errand=e, seconds=self._seconds(e), fuel_price=price) for e in errands]

    def _fuel_price(self) -> float:
        if self._need <= self._usable:
            return NO_PRICE
        if self._pumps:
            return USUAL_PRICE * 100 / self._tank.capacity
        # Seconds are no use without the fuel to finish.
        return min(3.0, self._need / max(self._tank.level, 1) - 0.7) / self._frame.thirst

    def _detours(self) -> Iterator[tuple[float, int, FillUp]]:
        """The seconds against each, the number of its leg, and its pump."""
        tank, flown = self._tank, 0.0
        for number, (start, end) in enumerate(self._legs):
            direct = self._between(start, end)
            for pump in self._pumps[:PUMPS_CONSIDERED]:
                there = self._between(start, pump)
                burned = self._thirst * (flown + there)
                if number == 0 or burned <= self._usable:
                    left = tank.level - burned
                    gained = min(tank.capacity - left, self._world.get(pump.thing, Pump).stock)
                    stops = max(1.0, (self._need - self._usable) / max(gained, 1))
                    longer = there + self._between(pump, end) - direct + A_STOP
                    yield longer * stops + RUNNING_DRY * (left < 0), number, pump
            flown += direct

    def _course(self, errand: Errand) -> Course:
        return self._atlas.straight(errand.goal(self._world), self._frame)

    def _seconds(self, errand: Errand) -> float:
        return self._atlas.seconds(self._course(errand), self._frame)

    def _between(self, start: Errand | None, end: Errand) -> float:
        """None is where the craft is."""
        if start is None:
            seconds = self._seconds(end)
        else:
            seconds = self._atlas.between(self._course(start), self._course(end))
        return TO_SETTLE + min(seconds, LONGEST_LEG) if seconds > SHORTEST_LEG else 0.0
