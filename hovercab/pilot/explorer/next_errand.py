"""Which errand to run next: a ride, a chore that the gate waits for, or a call at a pump."""

from itertools import accumulate, pairwise

from components.base import Value
from components.places import Pump
from hovercab.pilot.explorer.errands import Errand, FillUp, Leave, chores, rides
from hovercab.pilot.explorer.maps.course import Course
from hovercab.pilot.explorer.maps.time_map import NO_WAY
from hovercab.pilot.explorer.simulator import Simulator

TO_SETTLE = 1.0  # seconds in the air for each leg, on top of the map's
LEGS_AHEAD = 8
PUMPS_CONSIDERED = 3
RESERVE = 0.06  # of the tank
USUAL_PRICE, NO_PRICE = 0.06, 0.01  # seconds for a unit of fuel


class Choice(Value):
    errand: Errand
    seconds: float  # by the map
    fuel_price: float


def choices(simulator: Simulator, wariness: float) -> list[Choice]:
    """The best first. `wariness` multiplies the fuel that legs are thought to need."""
    world, atlas, frame = simulator.world, simulator.atlas, simulator.frame()

    def course(errand: Errand) -> Course:
        return atlas.straight(errand.goal(world), frame)

    def seconds(errand: Errand) -> float:
        return atlas.seconds(course(errand), frame)

    trips, to_do = rides(world, simulator.craft), chores(world, simulator.craft)
    possible = to_do if to_do and isinstance(trips[0], Leave) else [trips[0], *to_do]
    possible.sort(key=seconds)
    ahead = [possible[0], *(e for e in (*trips[:-1], *to_do, trips[-1]) if e is not possible[0])]
    pumps = [
        FillUp(craft=simulator.craft, thing=pump, level=0)
        for pump, (held,) in world.query(Pump)
        if held.stock >= 1
    ]
    pumps = [pump for pump in sorted(pumps, key=seconds) if seconds(pump) < NO_WAY]

    def between(start: Errand | None, end: Errand) -> float:
        map_says = seconds(end) if start is None else atlas.between(course(start), course(end))
        return TO_SETTLE + min(map_says, 30) if map_says > 0.2 else 0.0

    thirst, tank = frame.thirst * wariness, frame.fuel
    stops: list[Errand | None] = [None, *ahead[:LEGS_AHEAD]]
    legs = [between(a, b) for a, b in pairwise(stops) if b]
    in_all = thirst * sum(legs) * len(ahead) / len(legs)
    usable = tank.level - RESERVE * tank.capacity
    if in_all <= usable:
        price = NO_PRICE
    elif pumps:
        price = USUAL_PRICE * 100 / tank.capacity
    else:  # seconds are no use without the fuel to finish
        price = min(3.0, in_all / max(tank.level, 1) - 0.7) / frame.thirst
    found = [
        Choice(errand=errand, seconds=seconds(errand), fuel_price=price) for errand in possible
    ]
    if in_all <= usable or not pumps:
        return found

    # It fills up before the leg with the least detour, among those that the tank still reaches.
    detours = []
    for index, (burned, leg) in enumerate(zip(accumulate([0, *legs]), legs, strict=False)):
        for pump in pumps[:PUMPS_CONSIDERED]:
            there, end = between(stops[index], pump), ahead[index]
            if index == 0 or thirst * (burned + there) <= usable:
                left = tank.level - thirst * (burned + there)
                gained = min(tank.capacity - left, world.get(pump.thing, Pump).stock)
                lacking = max(1.0, (in_all - usable) / max(gained, 1))
                detour = (there + between(pump, end) - leg + 0.5) * lacking + 30 * (left < 0)
                detours.append((detour, index, pump.thing))
    detours.sort()
    level = min(tank.capacity, 1.1 * in_all + 3 * RESERVE * tank.capacity)
    calls = [
        FillUp(craft=simulator.craft, thing=pump, level=level)
        for _, index, pump in detours
        if index == 0 and level > tank.level + 1
    ]
    filling = [Choice(errand=call, seconds=seconds(call), fuel_price=price) for call in calls]
    return [*filling[:1], *found, *filling[1:]] if detours[0][1] == 0 else [*found, *filling]
