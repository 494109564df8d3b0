import pytest

from components.events import GateOpened
from components.places import Gate, Lock
from components.riders import Rider, Riding
from systems.riders.open_gate import OpenGate
from systems.world import World


@pytest.mark.parametrize(("destination", "opens"), [(None, True), (5, False)])
def test_it_opens_once_when_a_rider_asks_for_up(destination, opens):
    world = World(OpenGate)
    world.spawn(gate := Gate())
    world.spawn(Rider(destination=destination), Riding(craft=9, since=0))
    assert world.step(59) == []
    assert world.step() + world.step(100) == [GateOpened(craft=9)] * opens
    assert gate.open == opens


def test_it_waits_for_the_last_lock():
    world = World(OpenGate)
    world.spawn(Gate())
    world.spawn(Rider(), Riding(craft=9, since=0))
    for lock in [world.spawn(Lock()), world.spawn(Lock())]:
        assert world.step(100) == []
        world.despawn(lock)
    assert world.step() == [GateOpened(craft=9)]
