from itertools import pairwise
from math import dist, pi, sqrt

import pytest

from components.events import Teleported
from components.flight import Body, Momentum, Weight
from components.loads import Tow
from components.states import Standing
from systems.flight.fall import Fall
from systems.flight.move import Move
from systems.loads.haul import Haul
from systems.world import World


@pytest.mark.parametrize(("y", "speeds"), [(39, (-30, 0)), (41, (-20, -20))])
def test_a_taut_cable_shares_the_momentum_and_a_slack_one_does_nothing(y, speeds):
    world = World(Haul)
    craft = world.spawn(flyer := Body(vy=-30))
    world.spawn(load := Body(y=y), Tow(craft=craft, cable=40, weight=0.5))
    world.step()
    assert (flyer.vy, load.vy) == pytest.approx(speeds)
    assert load.y - flyer.y == pytest.approx(min(y, 40))


def test_it_swings_like_a_pendulum():
    world = World(Fall, Move, Haul)
    craft = world.spawn(Body(x=100), Standing(deck=world.spawn(Body())))
    world.spawn(load := Body(x=105, y=49.75), Weight(), Momentum(), Tow(craft=craft, cable=50))
    xs = [(world.step(), load.x)[1] for _ in range(1200)]
    crossings = [n for n, (a, b) in enumerate(pairwise(xs)) if a > 100 >= b]
    assert (crossings[1] - crossings[0]) / 120 == pytest.approx(2 * pi * sqrt(50 / 110), rel=0.01)
    assert dist((100, 0), (load.x, load.y)) == pytest.approx(50)


def test_it_goes_through_a_portal_with_its_craft():
    world = World(Haul)
    craft = world.spawn(flyer := Body(x=400))
    world.spawn(load := Body(y=30), Tow(craft=craft))
    world.emit(Teleported(craft=craft, thing=0, x=0, y=0, dx=400, dy=0))
    world.step()
    assert (flyer.x, load.x, load.y) == (400, 400, 30)
