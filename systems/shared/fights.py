"""Where a fight with a boss stands."""

from components.base import Entity
from components.bosses import Boss, Phase
from components.flight import Body
from components.resources import Bounds
from systems.query import Query
from systems.world import World

BOSSES = Query(Boss)
PRESENT_BOSSES = Query(Body, Boss)


def arena_of(world: World, boss: Boss) -> Body:
    bounds = world.resource(Bounds)
    x, y, width, height = boss.arena or (0, 0, bounds.width, bounds.height)
    return Body(x=x, y=y, width=width, height=height)


def is_beaten(boss: Boss) -> bool:
    return boss.hits >= boss.life


def wanted_switch(world: World, entity: Entity) -> Entity | None:
    """The switch that would hurt a boss next."""
    boss = world.get(entity, Boss)
    if is_beaten(boss):
        return None
    return boss.switches[boss.hits % len(boss.switches)] if boss.switches else entity


def fight_with(world: World, phase: Phase) -> Boss | None:
    """The boss of a Phase, if this is one of its phases."""
    for entity, (boss,) in world[BOSSES]:
        if phase.boss is None or phase.boss == entity:
            is_now = boss.fighting and phase.first <= boss.hits + 1 <= phase.last
            return boss if is_now and not is_beaten(boss) else None
    return None
