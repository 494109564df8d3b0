from components.bosses import Boss, Phase
from components.flight import Body
from components.travellers import Mounted
from systems.bosses.change_phases import OUT_OF_PHASE, ChangePhases
from systems.shared.hiding import hide
from systems.travellers.follow import Follow
from systems.world import World


def test_a_thing_is_there_only_in_its_phases_and_arrives_after_a_second():
    world = World(ChangePhases)
    world.spawn(Body(), boss := Boss(life=5, fighting=True))
    gun = world.spawn(Body(x=5), Phase(first=2, last=3))

    def is_there(steps, hits=None):
        if hits:
            boss.hits, boss.since = hits, world.clock.step
        world.step(steps)
        return world.find(gun, Body) is not None

    assert not is_there(200)
    assert [is_there(119, hits=1), is_there(1), is_there(1, hits=2)] == [False, True, True]
    boss.fighting = False
    assert not is_there(1)
    boss.fighting = True
    assert [is_there(200), is_there(1, hits=3)] == [True, False]


def test_a_mounted_thing_arrives_where_its_carrier_is_by_then():
    world = World(Follow, ChangePhases)
    truck = world.spawn(Body(x=100), Boss(fighting=True))
    hide(world, gun := world.spawn(Body(x=5), Phase(), Mounted(on=truck)), OUT_OF_PHASE)
    world.step(120)
    assert world.find(gun, Body).x == 105


def test_a_thing_that_a_rule_has_hidden_stays_away_in_its_phase():
    world = World(ChangePhases)
    world.spawn(Body(), Boss(fighting=True))
    hide(world, gun := world.spawn(Body(), Phase()))
    world.step(200)
    assert world.find(gun, Body) is None
