from components.events import TookOff
from components.states import Shielded
from systems.crashes.wear_off_shields import WearOffShields
from systems.world import World


def test_a_shield_lasts_until_a_second_after_the_first_take_off():
    world = World(WearOffShields)
    cab, other = world.spawn(Shielded()), world.spawn(Shielded())
    world.step(1000)

    for _ in range(2):
        world.emit(TookOff(craft=cab))
        world.step(60)
    assert world.find(cab, Shielded)
    world.step()

    assert not world.find(cab, Shielded)
    assert world.find(other, Shielded)
