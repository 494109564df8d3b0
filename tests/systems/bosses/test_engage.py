from components.bosses import Boss
from components.events import BossMet
from components.flight import Body, Controls
from systems.bosses.engage import Engage
from systems.world import World


def test_a_fight_begins_wholly_inside_the_arena_and_pauses_wholly_outside():
    world = World(Engage)
    world.spawn(Body(), boss := Boss(arena=(700, 0, 600, 400), hits=1))
    world.spawn(craft := Body(width=30), Controls())
    for x, fighting, met in ((699, False, 0), (700, True, 1), (671, True, 0), (670, False, 0)):
        craft.x, craft.y = x, 100
        assert [type(event) for event in world.step()] == [BossMet] * met
        assert (boss.fighting, boss.hits) == (fighting, 1)


def test_with_no_arena_it_is_the_field_and_a_beaten_boss_lets_a_craft_be():
    world = World(Engage)
    world.spawn(Body(), fresh := Boss())
    world.spawn(Body(), beaten := Boss(hits=3))
    world.spawn(Body(x=600, y=380), Controls())
    world.step()
    assert (fresh.fighting, beaten.fighting) == (True, False)
