import pytest

from components.events import Spoke
from components.flight import Body, Seat
from components.riders import Coming, Rider, Waiting
from components.states import Standing, Wreck
from systems.riders.appear import Appear
from systems.world import World


def street(number=1):
    world = World(Appear)
    deck = world.spawn(Body(x=100, y=200, width=100))
    cab = world.spawn(Body(width=32), Seat())
    rider = world.spawn(Body(), Rider(number=number, origin=deck), Coming(due=120))
    return world, deck, cab, rider


@pytest.mark.parametrize(("number", "x"), [(1, 109), (2, 191), (3, 109)])
def test_riders_appear_when_due_at_one_end_and_then_the_other(number, x):
    world, _, cab, rider = street(number)

    assert world.step(119) == []
    assert world.step() == [Spoke(craft=cab, rider=rider, call="hey")]
    assert world.get(rider, Body).x == x
    assert world.find(rider, Waiting)


@pytest.mark.parametrize(("cab_x", "x"), [(135, 109), (134, 191), (100, 191)])
def test_they_take_the_end_away_from_a_cab_on_their_deck(cab_x, x):
    world, deck, cab, rider = street()
    world.add(cab, Body(x=cab_x, width=32), Standing(deck=deck))
    world.step(120)
    assert world.get(rider, Body).x == x


def test_nobody_hails_a_wreck():
    world, _, cab, _ = street()
    world.add(cab, Wreck(since=0, cause="hit"))
    assert world.step(200) == []
    world.remove(cab, Wreck)
    assert [event.call for event in world.step()] == ["hey"]
