from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.flight import Body
from components.hazards import Swing
from components.states import Standing
from components.travellers import Ferry
from systems.travellers.carry import Carry
from systems.travellers.sail import Sail
from systems.travellers.swing import SwingToAndFro
from systems.world import World


def places(ferry, seconds):
    world, found = World(Sail), []
    world.spawn(body := Body(), ferry)
    for _ in range(seconds):
        world.step(120)
        found.append((round(body.x, 6), round(body.y, 6)))
    return found


def test_it_goes_along_its_path_and_back_or_round():
    path = (30, 0), (30, 30), (0, 30)
    there = [(30, 0), (30, 30), (0, 30)]
    assert places(Ferry(path=path, ease=0), 6) == [*there, (30, 30), (30, 0), (0, 0)]
    assert places(Ferry(path=path, ease=0, loop=True), 5) == [*there, (0, 0), (30, 0)]


def test_it_waits_and_eases_at_each_stop():
    xs = [x for x, _ in places(Ferry(path=((90, 0),), wait=1), 10)]
    assert xs == [0, 15, 45, 75, 90, 90, 75, 45, 15, 0]


@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.integers(-50, 50), st.integers(-50, 50)), min_size=1, max_size=4),
    st.floats(0, 3),
    st.booleans(),
)
def test_it_never_leaps_and_its_speed_is_its_movement(path, ease, loop):
    world = World(Sail)
    world.spawn(body := Body(), Ferry(path=tuple(path), speed=200, ease=ease, loop=loop))
    for _ in range(200):
        world.step()
        assert hypot(body.vx, body.vy) < 200.001
        assert body.x - body.previous_x == pytest.approx(body.vx / 120, abs=1e-9)


@pytest.mark.parametrize("rider_first", [False, True])
def test_it_carries_what_stands_on_it_whatever_the_order_of_entities(rider_first):
    world = World(Sail, Carry)
    rider, deck = [world.spawn(), world.spawn()][:: 1 if rider_first else -1]
    world.add(deck, Body(y=100), Ferry(path=((40, -30),), speed=25, ease=0))
    world.add(rider, body := Body(x=5, y=90, height=10), Standing(deck=deck))
    world.step(120)
    assert (body.x, body.y) == pytest.approx((25, 75))


def test_with_a_swing_it_bobs_as_it_sails():
    world = World(SwingToAndFro, Sail)
    world.spawn(body := Body(), Ferry(ease=0), Swing(dy=10, seconds=4))
    world.step(120)
    assert (body.x, body.y, body.vx, body.previous_x) == pytest.approx((30, 5, 30, 29.75))
    assert body.vy > 0
