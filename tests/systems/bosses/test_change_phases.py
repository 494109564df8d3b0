from components.bosses import Boss, Phase
from components.flight import Body
from components.travellers import Mounted
from systems.bosses.change_phases import ChangePhases
from systems.travellers.follow import Follow
from systems.world import World


def test_a_thing_is_there_only_in_its_phases_and_arrives_after_a_second():
    world = World(ChangePhases)
    world.systems.append(Follow())  # which never runs here, but is asked when a thing is shown
    truck = world.spawn(carrier := Body(), boss := Boss(life=5, fighting=True))
    gun = world.spawn(Body(x=5), Phase(first=2, last=3), Mounted(on=truck))

    def is_there(steps, hits=None):
        if hits:
            boss.hits, boss.since = hits, world.clock.step
        world.step(steps)
        return world.find(gun, Body) is not None

    assert not is_there(200)
    carrier.x = 100
    assert [is_there(119, hits=1), is_there(1), is_there(1, hits=2)] == [False, True, True]
    assert world.get(gun, Body).x == 105
    boss.fighting = False
    assert not is_there(1)
    boss.fighting = True
    assert [is_there(200), is_there(1, hits=3)] == [True, False]
