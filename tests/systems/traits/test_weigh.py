from components.flight import Thrusters
from components.riders import Riding
from components.traits import Heavy
from systems.traits.weigh import Weigh
from systems.world import World


def test_a_heavy_rider_loads_the_jets_of_their_craft_while_they_are_aboard():
    world = World(Weigh)
    cab, _ = world.spawn(jets := Thrusters(up=1)), world.spawn(other := Thrusters(up=1))
    rider = world.spawn(Heavy(weight=0.4), Riding(craft=cab, since=0))

    world.step()
    assert (jets.load, other.load) == (0.4, 0)
    world.remove(rider, Riding)
    world.step()
    assert jets.load == 0
