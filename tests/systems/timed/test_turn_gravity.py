import pytest

from hovercab.api import Body, Fall, Gravity, GravityDial, Weight, World
from systems.timed.turn_gravity import TurnGravity


def test_gravity_swings_round_and_back():
    world = World(TurnGravity)
    world.spawn(Body(), GravityDial(factor=2, angle=180, seconds=2))
    gravity = world.resource(Gravity)
    for pull in ((1.5, 0), (0, -2), (1.5, 0), (0, 1)):
        world.step(120)
        assert (gravity.sideways, gravity.factor) == pytest.approx(pull, abs=1e-9)


def test_things_fall_sideways():
    world, body = World(Fall), Body()
    world.set(Gravity(factor=0, sideways=-0.5))
    world.spawn(body, Weight())
    world.step(120)
    assert (body.vx, body.vy) == pytest.approx((-55, 0))
