import pytest

from components.flight import Body, Controls
from components.machines import Portal
from systems.machines.teleport import Teleport
from systems.world import World


def twins(aim="same"):
    world = World(Teleport)
    west = world.spawn(Body(x=100, width=20, height=40))
    east = world.spawn(Body(x=500, y=200, width=20, height=40), Portal(twin=west, aim=aim))
    world.add(west, Portal(twin=east))
    world.spawn(body := Body(x=96, width=10, height=10, vx=30, vy=40), Controls())
    return world, body, east


@pytest.mark.parametrize(("aim", "speed"), [("same", (30, 40)), ("up", (0, -50))])
def test_a_craft_leaves_the_twin_at_the_same_speed(aim, speed):
    world, body, east = twins(aim)
    [event] = world.step()
    assert (body.x, body.y, body.previous_x, (body.vx, body.vy)) == (505, 215, 505, speed)
    assert (event.thing, event.dx, event.dy) == (east, 409, 215)


def test_it_is_not_sent_back_until_it_has_left_the_twin():
    world, body, _ = twins()
    world.step()
    for x, sent in ((505, 0), (519, 0), (505, 0), (520, 0), (505, 1)):
        body.x = x
        assert len(world.step()) == sent
    assert body.x == 105


def test_grazing_one_or_entering_one_without_a_twin_does_nothing():
    world, body, east = twins()
    body.x = 94
    assert world.step() == []
    world.despawn(east)
    body.x = 105
    assert world.step() == []
