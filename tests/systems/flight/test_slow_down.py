import pytest

from components.flight import Body, Drag, Gear
from components.resources import Air
from systems.flight.slow_down import SlowDown
from systems.world import World


def test_the_air_takes_its_share_of_both_speeds_in_a_second():
    world = World(SlowDown)
    world.set(Air(thickness=0.25))
    world.spawn(body := Body(vx=100, vy=-40), Drag())
    world.step(120)
    assert (body.vx, body.vy) == pytest.approx((75, -30))


@pytest.mark.parametrize(("position", "speed"), [(0, 80), (0.5, 60), (1, 40)])
def test_the_gear_drags_by_how_far_it_is_out(position, speed):
    world = World(SlowDown)
    world.spawn(body := Body(vx=100), Drag(), Gear(soft=1, hard=2, drag=0.4, position=position))
    world.step(120)
    assert body.vx == pytest.approx(speed)
