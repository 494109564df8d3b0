from hovercab.api import Appeared, Body, Collected, Controls, Lock, Mask, Pickup, World
from systems.machines.collect import Collect


def lying(**fields):
    world = World(Collect)
    thing = world.spawn(Body(width=9, height=9), Mask(), Pickup(**fields), Lock())
    crafts = [world.spawn(Body(x=x, width=9, height=9), Mask(), Controls()) for x in (20, 5, 5)]
    return world, thing, crafts


def test_one_craft_takes_it_once_and_its_lock_goes():
    world, thing, crafts = lying()
    assert [(type(it), it.craft) for it in world.step()] == [(Collected, crafts[1])]
    assert not world.query(Lock)
    assert world.step(5) == []
    assert thing not in world


def test_it_may_come_back():
    world, thing, _ = lying(again=1)
    world.step()
    assert world.step(120) == []
    assert not world.find(thing, Body)
    assert [type(it) for it in world.step()] == [Appeared, Collected]
