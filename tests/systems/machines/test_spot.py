import pytest

from components.events import Spotted
from components.flight import Body, Controls
from components.light import Light, Lookout
from components.mask import Mask
from components.places import Scenery
from components.states import Standing
from components.units import steps
from systems.machines.spot import Spot
from systems.world import World


def watched(x=200, y=0, vx=80, **light):
    world = World(Spot)
    world.spawn(Body(), Light(**{"reach": 400, "spread": 40} | light), Lookout(seconds=0.5))
    return world, world.spawn(Body(x=x, y=y, vx=vx), Controls())


def test_a_craft_that_moves_in_the_light_is_spotted_after_a_while():
    world, craft = watched()
    assert world.step(steps(0.5)) == []
    assert [(type(it), it.craft) for it in world.step()] == [(Spotted, craft)]
    assert world.step(steps(0.5)) == []


@pytest.mark.parametrize(
    "how",
    [{"vx": 30}, {"y": 80}, {"x": -200}, {"x": 390}, {"power": 0.4}, {"on": 0.3, "off": 2}],
    ids=str,
)
def test_it_misses_what_is_still_or_hardly_lit(how):
    assert watched(**how)[0].step(steps(2)) == []


def test_a_shadow_is_cover_and_so_is_a_moving_deck():
    world, craft = watched()
    wall = world.spawn(Body(x=100, y=-20, width=5, height=40), Mask(), Scenery())
    assert world.step(steps(1)) == []
    world.despawn(wall)
    world.add(craft, Standing(deck=0))
    assert world.step(steps(1)) == []
    world.remove(craft, Standing)
    assert world.step(steps(1))


def test_a_turning_light_finds_a_craft_when_it_comes_round():
    world, _ = watched(x=0, y=200, turn=30)
    assert world.step(steps(2.9)) == []
    assert world.step(steps(0.2))
