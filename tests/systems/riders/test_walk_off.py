import pytest

from components.flight import Body
from components.riders import Coming, Leaving, Queued, Rider
from components.states import Standing
from systems.riders.walk_off import WalkOff
from systems.world import World


def test_a_rider_is_gone_after_a_second_and_only_the_next_is_then_due():
    world = World(WalkOff)
    deck = world.spawn(Body(width=100))
    rider = world.spawn(body := Body(x=20), Rider(), Leaving(since=0), Standing(deck=deck))
    second, third = world.spawn(Queued()), world.spawn(Queued())

    world.step(119)
    assert world.find(rider, Rider)
    world.step()

    assert body.x == pytest.approx(52)
    assert not world.find(rider, Rider)
    assert world.get(second, Coming).due == 120 + 180
    assert world.find(third, Queued)


def test_they_do_not_walk_off_the_end_of_the_deck():
    world = World(WalkOff)
    deck = world.spawn(Body(width=24))
    world.spawn(body := Body(x=10, width=6), Rider(), Leaving(since=0), Standing(deck=deck))
    world.step(100)
    assert body.x + body.width == pytest.approx(24)
