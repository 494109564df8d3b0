import pytest

from components.places import Gate
from components.riders import Boarding, Coming, Rider, Riding
from components.states import Wreck
from systems.riders.rescue import Rescue
from systems.world import World


@pytest.mark.parametrize("state", [Riding, Boarding])
def test_a_rider_of_a_crashed_craft_comes_again(state):
    world = World(Rescue)
    cab, other_cab = world.spawn(), world.spawn()
    rider = world.spawn(Rider(), state(craft=cab, since=0))
    other_rider = world.spawn(Rider(), state(craft=other_cab, since=0))

    world.add(cab, Wreck(since=1, cause="hit"))
    world.step()

    assert world.get(rider, Coming).due == 1 + 444
    assert not world.find(rider, state)
    assert world.find(other_rider, state)


def test_the_gate_closes_when_the_rider_who_wants_up_is_lost():
    world = World(Rescue)
    world.spawn(gate := Gate(open=True))
    cab = world.spawn()
    world.spawn(Rider(destination=None), Riding(craft=cab, since=0))

    world.add(cab, Wreck(since=1, cause="hit"))
    world.step()

    assert not gate.open
