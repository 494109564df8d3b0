from components.events import Boarded, Spoke
from components.flight import Body, Seat
from components.riders import Boarding, Rider, Riding, Waiting
from components.states import Standing
from systems.riders.board import Board
from systems.world import World


def boarding():
    """A rider on their spot, 32 from the middle of the cab."""
    world = World(Board)
    deck = world.spawn(Body(x=100, width=100))
    cab = world.spawn(Body(x=125, width=32), Seat(), Standing(deck=deck))
    rider = world.spawn(Body(x=109), Rider(origin=deck, spot=9), Boarding(craft=cab, since=0))
    return world, cab, rider


def test_a_rider_walks_to_the_cab_and_gets_in():
    world, cab, rider = boarding()

    assert world.step(119) == []
    assert world.step() == [Boarded(craft=cab, rider=rider)]
    assert world.get(rider, Riding).craft == cab


def test_after_twenty_seconds_they_say_finally():
    world, cab, rider = boarding()
    world.clock.step = 19 * 120
    assert world.step(120)[-1] == Spoke(craft=cab, rider=rider, call="finally")


def test_if_the_cab_leaves_they_walk_back_and_wait():
    world, cab, rider = boarding()
    world.step(60)
    world.remove(cab, Standing)

    assert world.step(60) == []
    assert world.find(rider, Waiting)
    assert world.get(rider, Body).x == 109
