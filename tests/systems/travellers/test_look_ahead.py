import pytest

from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery
from components.resources import Bounds
from components.states import Standing
from components.travellers import Patrol
from systems.travellers.look_ahead import LookAhead
from systems.travellers.march import March
from systems.world import World


def block(world, x, y, width, height, kind=Scenery):
    return world.spawn(Body(x=x, y=y, width=width, height=height), Mask(), kind())


def walker(world, x, y=80, **fields):
    world.spawn(body := Body(x=x, y=y, width=10, height=20), patrol := Patrol(**fields))
    return body, patrol


def rounds(world, body, steps=1200):
    xs = [(world.step(), body.x)[1] for _ in range(steps)]
    return pytest.approx((min(xs), max(xs)), abs=3.01)


@pytest.mark.parametrize(
    ("x", "walks", "heading"),
    [(120, True, "right"), (138, True, "left"), (188, True, "left"), (188, False, "right")],
)
def test_it_turns_before_a_wall_and_on_foot_before_a_ledge(x, walks, heading):
    world = World(LookAhead)
    block(world, 100, 100, 100, 10)
    block(world, 150, 90, 5, 10)
    body, patrol = walker(world, x, walks=walks)
    world.step()
    assert (patrol.heading, body.faces_left) == (heading, heading == "left")


def test_two_that_meet_both_turn():
    world = World(LookAhead)
    patrols = walker(world, 100, walks=False)[1], walker(world, 112, walks=False, heading="left")[1]
    world.step()
    assert [patrol.heading for patrol in patrols] == ["left", "right"]


@pytest.mark.parametrize("speed", [30, 240])
def test_it_drops_to_the_ground_and_never_leaves_it(speed):
    world = World(March, LookAhead)
    block(world, 100, 100, 80, 10)
    body, _ = walker(world, 120, y=50, speed=speed)
    assert rounds(world, body) == (100, 170)
    assert body.y == 80


def test_it_keeps_to_its_beat_and_to_the_field():
    world = World(March, LookAhead)
    world.set(Bounds(width=1000))
    assert rounds(world, walker(world, 100, walks=False, beat=40)[0]) == (100, 140)
    assert rounds(world, walker(world, 900, y=10, walks=False, speed=240)[0]) == (0, 990)


def test_it_stands_on_a_deck_and_with_no_room_keeps_still():
    world = World(March, LookAhead)
    deck = block(world, 100, 100, 12, 5, Deck)
    body, _ = walker(world, 101)
    facings = {(world.step(), body.faces_left)[1] for _ in range(5)}
    assert (body.x, facings) == (101, {False})
    assert [standing.deck for _, (standing,) in world.query(Standing)] == [deck]
