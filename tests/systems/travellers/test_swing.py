from math import pi

import pytest

from components.flight import Body
from components.hazards import Swing
from systems.travellers.swing import SwingToAndFro
from systems.world import World


def test_a_swing_goes_there_and_back_and_is_fastest_halfway():
    world = World(SwingToAndFro)
    world.spawn(body := Body(), Swing(seconds=4, dx=100, dy=-40, home_x=10, home_y=200))

    for expected in [(60, 180, 25 * pi), (110, 160, 0), (60, 180, -25 * pi), (10, 200, 0)]:
        world.step(120)
        assert (body.x, body.y, body.vx) == pytest.approx(expected, abs=1e-9)


def test_it_may_start_some_way_ahead():
    world = World(SwingToAndFro)
    world.spawn(body := Body(), Swing(seconds=4, dx=100, ahead=1))
    world.step(120)
    assert body.x == pytest.approx(100)


def test_it_keeps_its_place_of_the_step_before():
    world = World(SwingToAndFro)
    world.spawn(body := Body(), Swing(seconds=4, dy=100))
    world.step(50)
    before = body.y
    world.step()
    assert body.previous_y == before < body.y
