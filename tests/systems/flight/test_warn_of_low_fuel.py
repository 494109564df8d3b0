from components.events import FuelLow
from components.flight import Fuel
from systems.flight.warn_of_low_fuel import WarnOfLowFuel
from systems.world import World


def test_the_warning_comes_once_until_the_tank_is_refilled_past_the_mark():
    world = World(WarnOfLowFuel)
    cab = world.spawn(fuel := Fuel(capacity=100, low=20))
    warning = [FuelLow(craft=cab)]

    for level, events in [(20, []), (19, warning), (5, []), (20, []), (19, []), (21, [])]:
        fuel.level = level
        assert world.step() == events
    fuel.level = 19
    assert world.step() == warning
