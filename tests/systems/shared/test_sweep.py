"""Nothing passes through a wall, however fast."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.events import Crashed, Spent
from components.flight import Body, Controls, Momentum
from components.hazards import Deadly
from components.mask import Mask
from components.places import Deck, Gate, Scenery
from components.resources import Bounds
from components.spawners import Sent, Spawner
from components.states import Shielded
from systems.crashes.hit_gate import HitGate
from systems.crashes.hit_hazards import HitHazards
from systems.crashes.hit_scenery import HitScenery
from systems.flight.move import Move
from systems.shared.pixels import touches
from systems.spawners.spend import Spend
from systems.world import World

SPEEDS = st.floats(200, 1e9)
SIDES = st.integers(1, 40)


def field():
    world = World(Move, Spend, HitScenery, HitHazards, HitGate)
    world.set(Bounds(width=4000, height=4000))
    return world


def fly_at(world, body, *parts):
    world.spawn(body, Mask(), Momentum(), *parts)
    return next(filter(None, (world.step() for _ in range(200))), [])


@given(SPEEDS, SIDES, SIDES, st.floats(0, 1), st.sampled_from([Scenery, Deck, Deadly, Gate]))
def test_a_craft_is_wrecked_on_a_wall_one_unit_thick(speed, width, height, fraction, kind):
    world = field()
    world.spawn(wall := Body(y=1000, width=4000, height=1), Mask(), kind())
    body = Body(x=2000, y=1100 + fraction, width=width, height=height, vy=-speed)
    assert [type(it) for it in fly_at(world, body, Controls())] == [Crashed]
    assert touches(body, Mask(), [(0, (wall, Mask()))])


@given(SPEEDS, st.floats(-1, 1))
def test_sideways_and_aslant_too(speed, slope):
    world = field()
    world.spawn(Body(x=2100, width=1, height=4000), Mask(), Scenery())
    body = Body(x=2000, y=2000, width=32, height=13, vx=speed, vy=speed * slope)
    assert fly_at(world, body, Controls())
    assert body.x <= 2101


@given(SPEEDS)
def test_what_is_sent_ends_on_a_wall_and_spares_what_is_behind(speed):
    world = field()
    world.spawn(Body(y=1000, width=4000, height=1), Mask(), Scenery())
    world.spawn(Body(x=1990, y=1010, width=32, height=13), Mask(), Controls())
    sent = Sent(by=world.spawn(Spawner(sends="")), until=999)
    shot = Body(x=2000, y=900, width=3, height=3, vy=speed)
    assert [type(it) for it in fly_at(world, shot, sent, Deadly())] == [Spent]


@given(SPEEDS)
def test_a_shot_does_not_skip_a_craft(speed):
    world = field()
    cab = world.spawn(Body(x=1990, y=1010, width=32, height=13), Mask(), Controls())
    sent = Sent(by=world.spawn(Spawner(sends="")), until=999)
    shot = Body(x=2000, y=900, width=3, height=3, vy=speed)
    assert fly_at(world, shot, sent, Deadly()) == [Crashed(craft=cab, cause="hit")]


@pytest.mark.parametrize("passes", [(Deadly(), Shielded()), (Gate(open=True), Shielded())])
def test_what_is_no_obstacle_takes_no_speed(passes):
    world, (wall, state) = field(), passes
    world.spawn(Body(y=1000, width=4000, height=1), Mask(), wall)
    body = Body(x=2000, y=1100, width=32, height=13, vy=-24_000)
    world.spawn(body, Mask(), Momentum(), Controls(), state)
    assert (world.step(), body.y) == ([], 900)
