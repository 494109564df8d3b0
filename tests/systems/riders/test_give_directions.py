from components.events import Spoke
from components.places import Deck
from components.riders import Rider, Riding
from systems.riders.give_directions import GiveDirections
from systems.world import World


def test_half_a_second_after_boarding_a_rider_names_their_pad_once():
    world = World(GiveDirections)
    cab = world.spawn()
    rider = world.spawn(Rider(destination=world.spawn(Deck(number=7))), Riding(craft=cab, since=0))

    assert world.step(59) == []
    assert world.step() == [Spoke(craft=cab, rider=rider, call="pad", pad=7)]
    assert world.step(600) == []


def test_a_rider_with_no_pad_asks_for_up():
    world = World(GiveDirections)
    cab = world.spawn()
    rider = world.spawn(Rider(destination=None), Riding(craft=cab, since=0))

    assert world.step(60) == [Spoke(craft=cab, rider=rider, call="up")]
