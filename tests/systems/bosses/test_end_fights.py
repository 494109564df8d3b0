from components.bosses import Boss
from components.events import BossBurst
from components.flight import Body
from components.places import Lock
from systems.bosses.end_fights import EndFights
from systems.world import World


def test_a_scene_of_three_seconds_follows_the_last_hit_and_then_the_lock_is_off():
    world = World(EndFights)
    unbeaten = world.spawn(Body(), Boss(hits=2, fighting=True), Lock())
    world.spawn(Body(width=50, height=20), boss := Boss(hits=3, fighting=True), Lock())

    assert [type(event) for event in world.step(359)] == [BossBurst] * 9
    assert (boss.fighting, len(world.query(Lock))) == (True, 2)
    assert world.step(500) == []
    assert (boss.fighting, [thing for thing, _ in world.query(Lock)]) == (False, [unbeaten])
