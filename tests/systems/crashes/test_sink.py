import pytest

from components.flight import Body, Controls
from components.places import Sea
from systems.crashes.sink import Sink
from systems.world import World


@pytest.mark.parametrize(("y", "causes"), [(287, []), (287.1, ["water"]), (500, ["water"])])
def test_a_craft_may_wade_three_deep(y, causes):
    world = World(Sink)
    world.spawn(Sea(surface=300))
    world.spawn(Body(y=y, height=16), Controls())
    assert [event.cause for event in world.step()] == causes


@pytest.mark.parametrize(("y", "causes"), [(400, []), (400.1, ["hit"])])
def test_below_the_field_it_is_lost(y, causes):
    world = World(Sink)
    world.spawn(Body(y=y, height=16), Controls())
    assert [event.cause for event in world.step()] == causes
