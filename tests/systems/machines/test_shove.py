import pytest

from components.events import Crashed, Shoved
from components.flight import Body, Controls
from components.machines import Pusher
from components.mask import Mask
from components.places import Scenery
from components.states import LiftingOff, Standing
from systems.crashes.hit_scenery import HitScenery
from systems.machines.shove import Shove
from systems.world import World


def moved(before, now):
    return Body(x=now, previous_x=before, width=10, height=10, vx=(now - before) * 120)


@pytest.mark.parametrize(
    ("pusher", "craft", "x", "vx"),
    [
        ((100, 102), (111, 111), 112, 240),
        ((100, 98), (90, 90), 88, -240),
        ((100, 100), (89, 91), 90, 0),
        ((100, 101), (111, 109), 111, 120),
    ],
)
def test_it_pushes_the_craft_out_by_their_overlap(pusher, craft, x, vx):
    world = World(Shove)
    world.spawn(moved(*pusher), Pusher())
    world.spawn(body := moved(*craft), Controls())
    assert [type(event) for event in world.step()] == [Shoved]
    assert (body.x, body.vx) == (x, vx)


@pytest.mark.parametrize("craft", [(108, 108), (93, 93), (108, 110), (112, 112)])
def test_dropping_onto_its_corner_does_not_fling_the_craft(craft):
    world = World(Shove)
    world.spawn(moved(100, 101), Pusher())
    world.spawn(body := moved(*craft), Controls())
    assert world.step() == []
    assert body == moved(*craft)


@pytest.mark.parametrize(("x", "state"), [(110, Standing), (119, LiftingOff)])
def test_a_standing_craft_slides_until_it_is_off_the_deck(x, state):
    world = World(Shove)
    deck = world.spawn(Body(x=60, width=60))
    world.spawn(moved(x - 10, x - 9), Pusher())
    craft = world.spawn(body := moved(x, x), Controls(), Standing(deck=deck))
    world.step()
    assert body.x == x + 1
    assert world.find(craft, state)


@pytest.mark.parametrize("x", [110, 630])
def test_being_pushed_into_a_wall_or_the_edge_is_a_crash(x):
    world = World(Shove, HitScenery)
    world.spawn(Body(x=120, width=10, height=10), Mask(), Scenery())
    world.spawn(moved(x - 10, x - 9), Pusher())
    craft = world.spawn(moved(x, x), Mask(), Controls())
    assert world.step()[-1] == Crashed(craft=craft, cause="hit")
