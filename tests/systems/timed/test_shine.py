from math import cos, degrees, radians, sin
from random import Random

import pytest

from components.machines import Stopped
from components.timed import Ray
from hovercab.api import Beam, Body, Deadly, Mask, Scenery, World, hide, show, touching
from systems.shared.rays import clear_length, pixels_of
from systems.timed.shine import Shine, heading


def shining(**fields):
    world = World(Shine)
    return world, world.spawn(Body(x=92, y=92, width=16, height=16), Beam(**fields))


def burns(world, x, y):
    spot = Body(x=x - 2, y=y - 2, width=4, height=4), Mask()
    return any(
        touching(*spot, body, mask) for _, (body, mask, _) in world.query(Body, Mask, Deadly)
    )


def test_it_aims_for_a_second_whenever_it_begins():
    world, thing = shining()
    for _ in range(2):
        world.step(120)
        assert not burns(world, 300, 100)
        world.step()
        assert burns(world, 300, 100)
        hide(world, thing)
        world.step()
        assert not world.query(Ray)
        show(world, thing)


@pytest.mark.parametrize("angle", [0, 37, 90, 135, 180, -90, -20])
def test_it_ends_at_what_is_solid_for_as_long_as_that_is_there(angle):
    world, _ = shining(angle=angle, reach=90)
    near, (x, y), far, beyond = (
        (100 + out * cos(radians(angle)), 100 + out * sin(radians(angle)))
        for out in (30, 50, 80, 110)
    )
    wall = world.spawn(Body(x=x - 3, y=y - 3, width=6, height=6), Mask(), Scenery())
    world.step(121)
    assert (burns(world, *near), burns(world, *far)) == (True, False)
    world.despawn(wall)
    world.step()
    assert (burns(world, *far), burns(world, *beyond)) == (True, False)


def test_it_sweeps_to_and_fro():
    world, thing = shining(angle=90, turn=-30, sweep=60)
    angles = [world.step(120) or round(degrees(heading(world.get(thing, Beam)))) for _ in range(5)]
    assert angles == [60, 30, 60, 90, 60]


def test_it_rests_while_it_is_off_or_stopped():
    world, thing = shining(on=2, off=3)
    lit = [world.step(120) or burns(world, 300, 100) for _ in range(6)]
    assert lit == [False, False, False, False, True, True]
    world.add(thing, Stopped())
    world.step()
    assert not burns(world, 300, 100)


def test_no_line_slips_through_a_wall_one_pixel_thick():
    dice = Random(1)
    for _ in range(200):
        pixels, x, y = pixels_of((dice.uniform(40, 60), -90), (dice.uniform(40, 60), 190))
        wall = Body(x=x, y=y, width=pixels.width, height=len(pixels.rows)), Mask(pixels=pixels)
        ends = [(0, dice.uniform(0, 100)), (100, dice.uniform(0, 100))]
        dice.shuffle(ends)
        assert 38 < clear_length(*ends, [(0, wall)]) < 87
