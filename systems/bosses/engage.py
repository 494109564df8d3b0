from components.base import Entity
from components.bosses import Boss
from components.events import BossMet
from components.flight import Body, Controls
from components.states import Finished
from systems.part import Idle, PartSystem
from systems.query import Query
from systems.shared.boxes import overlap
from systems.shared.fights import PRESENT_BOSSES, arena_of, is_beaten
from systems.shared.incidents import tell
from systems.shared.lots import by_lot
from systems.world import World

CHALLENGERS = Query(Body, Controls, without=Finished)


class Engage(PartSystem):
    """A fight begins when a craft is wholly in the arena, and pauses when none is in it at all."""

    serves = Boss
    wakes_for = PRESENT_BOSSES

    def process(self, world: World) -> None:
        crafts = world[CHALLENGERS]
        for thing, (_, boss) in world[PRESENT_BOSSES]:
            if is_beaten(boss):
                continue
            arena = arena_of(world, boss)
            if boss.fighting:
                boss.fighting = False
                for _, (body, _) in crafts:
                    boss.fighting |= overlap(body, arena)
                continue
            for craft, (body, _) in by_lot(world, crafts):
                if _is_within(body, arena):
                    boss.fighting, boss.since = True, world.clock.step
                    tell(world, BossMet, thing, craft)
                    break

    def idle(self, world: World, thing: Entity) -> Idle | None:
        arena = arena_of(world, world.get(thing, Boss))
        crafts = (body for _, (body, _) in world.query(Body, Controls))
        if any(body.width <= arena.width and body.height <= arena.height for body in crafts):
            return None
        return Idle(code="no_size", message="no craft fits in its `Boss.arena`: enlarge that")


def _is_within(body: Body, arena: Body) -> bool:
    across = 0 <= body.x - arena.x <= arena.width - body.width
    return across and 0 <= body.y - arena.y <= arena.height - body.height
