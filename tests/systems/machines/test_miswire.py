import pytest

from components.machines import Miswired, Stopped
from hovercab.api import Body, Controls, Reversed, Rewired, World
from systems.machines.miswire import Miswire, Unwire


@pytest.mark.parametrize(
    ("fields", "felt"),
    [
        ({}, (-30, -100)),
        ({"x": False, "y": True}, (30, 100)),
        ({"x": False, "swap": True}, (-100, 30)),
    ],
)
def test_a_craft_of_its_own(fields, felt):
    world, controls = World(Miswire), Controls(x=30, y=-100)
    world.spawn(Body(), controls, Reversed(**fields))
    world.step()
    assert (controls.x, controls.y) == felt


def test_regions_act_on_what_is_in_them_and_do_not_cancel():
    world = World(Miswire)
    regions = [world.spawn(Body(width=50, height=50), Reversed()) for _ in range(2)]
    inside, outside = (world.spawn(Body(x=x), Controls(x=100)) for x in (10, 60))
    assert [(type(it), it.craft) for it in world.step()] == [(Rewired, inside)]
    assert [world.get(it, Controls).x for it in (inside, outside)] == [-100, 100]
    for region in regions:
        world.add(region, Stopped())
    world.steer(inside, Controls(x=100))
    assert len(world.step()) == 1
    assert world.get(inside, Controls).x == 100


def test_controls_that_are_held_are_not_turned_twice():
    world, controls = World(Miswire, Unwire), Controls(x=30)
    world.spawn(Body(), controls, Reversed())
    world.step(3)
    assert controls.x == 30


def test_a_step_ends_with_the_controls_as_they_were_asked():
    world, controls = World(Unwire), Controls(x=-30)
    world.spawn(controls, Miswired(how=(True, False, False), asked=(30, 5)))
    world.step()
    assert (controls.x, controls.y) == (30, 5)
