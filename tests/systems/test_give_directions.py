from components.events import GateOpened, Spoke
from components.places import Deck, Gate
from components.riders import Rider, Riding
from systems.give_directions import GiveDirections
from systems.world import World


def test_half_a_second_after_boarding_a_rider_names_their_pad_once():
    world = World(GiveDirections)
    world.spawn(gate := Gate())
    cab = world.spawn()
    rider = world.spawn(Rider(destination=world.spawn(Deck(number=7))), Riding(craft=cab, since=0))

    assert world.step(59) == []
    assert world.step() == [Spoke(craft=cab, rider=rider, call="pad", pad=7)]
    assert world.step(600) == []
    assert not gate.open


def test_up_opens_the_gate():
    world = World(GiveDirections)
    world.spawn(gate := Gate())
    cab = world.spawn()
    rider = world.spawn(Rider(destination=None), Riding(craft=cab, since=0))

    assert world.step(60) == [Spoke(craft=cab, rider=rider, call="up"), GateOpened(craft=cab)]
    assert gate.open
