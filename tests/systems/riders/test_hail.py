from components.events import Spoke
from components.flight import Seat
from components.riders import Boarding, Rider, Waiting
from components.states import Standing
from systems.riders.hail import Hail
from systems.world import World


def test_a_waiting_rider_calls_every_seven_seconds():
    world = World(Hail)
    cab = world.spawn(Seat(), Standing(deck=world.spawn()))
    rider = world.spawn(Rider(origin=world.spawn()), Waiting(since=0))

    for _ in range(2):
        assert world.step(839) == []
        assert world.step() == [Spoke(craft=cab, rider=rider, call="taxi")]


def test_they_set_off_for_a_cab_on_their_deck_but_not_in_the_step_of_appearing():
    world = World(Hail)
    deck = world.spawn()
    cab = world.spawn(Seat(), Standing(deck=deck))
    rider = world.spawn(Rider(origin=deck), Waiting(since=1))

    world.step()
    assert world.find(rider, Waiting)
    world.step()
    assert world.get(rider, Boarding).craft == cab
