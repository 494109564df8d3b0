from components.assists import EndlessFuel
from components.flight import Fuel
from components.players import Owner
from systems.flight.top_up import TopUp
from systems.world import World


def test_only_the_tank_of_the_assisted_player_is_filled():
    world = World(TopUp)
    world.spawn(assisted := Fuel(capacity=100, level=0), Owner(player=world.spawn(EndlessFuel())))
    world.spawn(other := Fuel(capacity=100, level=0), Owner(player=world.spawn()))
    world.step()
    assert (assisted.level, other.level) == (100, 0)
