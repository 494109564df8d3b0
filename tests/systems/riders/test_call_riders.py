from components.choice import Demand
from components.riders import Coming, Queued, Rider, Riding
from systems.riders.call_riders import CallRiders
from systems.world import World


def test_so_many_wait_at_once_and_the_one_for_the_gate_comes_last():
    world = World(CallRiders)
    world.set(Demand(waiting=2))
    riders = [world.spawn(Rider(destination=to), Queued()) for to in (7, 7, 7, None)]

    def coming():
        world.step(5)
        return [riders.index(person) for person, _ in world.query(Coming)]

    assert coming() == [0, 1]
    world.rebuild(riders[1], Rider(), Riding(craft=9, since=0))
    assert coming() == [0, 2]
    world.despawn(riders[0])
    world.despawn(riders[2])
    assert coming() == []
    world.despawn(riders[1])
    assert coming() == [3]
