from hovercab.api import Balloon, Fuel
from hovercab.render.airframes.balloons import DrawBurners, DrawThrottles, HumBurners
from tests.hovercab.render.helpers import box, drawn_by, heard_of, world_with


def test_flame_gauge_and_roar_follow_the_throttle_while_there_is_fuel():
    world = world_with(box(), Balloon(throttle=0.5), fuel := Fuel(capacity=9))
    assert drawn_by(DrawThrottles, world).named("throttle_heat")[0].tall == 0.5
    assert drawn_by(DrawBurners, world).named("flame")
    assert heard_of(HumBurners, world, craft=1).hums["burner"][0] == 0.25
    fuel.level = 0
    assert not drawn_by(DrawBurners, world).sprites
    assert not heard_of(HumBurners, world, craft=1).hums
