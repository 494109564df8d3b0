import pytest

from components.bosses import Boss
from components.events import BossBeaten, BossHurt, Pressed, Stomped
from components.flight import Body
from components.hazards import Deadly
from components.travellers import Ferry
from systems.bosses.hurt_bosses import HurtBosses
from systems.world import World


def after(world, thing, kind=Pressed):
    world.emit(kind(craft=1, thing=thing, x=0, y=0))
    return [type(event) for event in world.step()[1:]]


def test_its_switches_in_turn_take_its_lives_and_the_last_disarms_it():
    world = World(HurtBosses)
    boss = Boss(switches=(11, 12), fighting=True)
    truck = world.spawn(Body(), boss, Deadly(), ferry := Ferry())

    assert [after(world, switch) for switch in (12, 11, 11, 12)] == [[], [BossHurt], [], [BossHurt]]
    assert ferry.tempo == pytest.approx(1.5)
    assert [after(world, 11), after(world, 12)] == [[BossBeaten], []]
    assert set(map(type, world.parts(truck))) == {Body, Boss}


@pytest.mark.parametrize("fighting", [False, True])
def test_one_without_switches_is_hurt_on_itself_but_only_in_a_fight(fighting):
    world = World(HurtBosses)
    truck = world.spawn(Body(), Boss(fighting=fighting))
    assert after(world, truck, Stomped) == [BossHurt] * fighting
