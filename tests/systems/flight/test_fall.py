import pytest

from components.flight import Body, Weight
from components.resources import Gravity
from components.states import Wreck
from systems.flight.fall import Fall
from systems.world import World


def test_gravity_pulls_by_its_factor():
    world = World(Fall)
    world.set(Gravity(factor=0.5))
    world.spawn(body := Body(), Weight())
    world.step(120)
    assert body.vy == pytest.approx(55)


def test_a_fall_has_a_limit():
    world = World(Fall)
    world.spawn(body := Body(), Weight(fall_limit=260))
    world.step(600)
    assert body.vy == 260


def test_a_wreck_hangs_where_it_is():
    world = World(Fall)
    world.spawn(body := Body(), Weight(), Wreck(since=0, cause="hit"))
    world.step()
    assert body.vy == 0
