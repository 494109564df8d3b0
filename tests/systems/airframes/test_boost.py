import pytest

from hovercab.api import Body, Booster, Controls, Fuel, Standing, Tilt, World
from systems.airframes.boost import Boost


def speed_after_a_second(*parts, faces_left=False):
    world, body = World(Boost), Body(faces_left=faces_left)
    world.spawn(body, *parts)
    world.step(120)
    return pytest.approx((body.vx, body.vy))


def test_it_pushes_one_way_whatever_the_lean_unless_it_mirrors():
    assert speed_after_a_second(Booster(dx=30, dy=-9), Tilt(angle=12), faces_left=True) == (30, -9)
    assert speed_after_a_second(Booster(dx=30, mirrors=True), faces_left=True) == (-30, 0)


@pytest.mark.parametrize(("y", "speed"), [(100, 30), (50, 15), (-100, 0)])
def test_it_answers_to_its_key(y, speed):
    assert speed_after_a_second(Booster(dx=30, key="down"), Controls(y=y)) == (speed, 0)


def test_it_needs_fuel_and_air():
    assert speed_after_a_second(Booster(dx=30, burn=3), Fuel(capacity=1)) == (10, 0)
    assert speed_after_a_second(Booster(dx=30), Standing(deck=0)) == (0, 0)
