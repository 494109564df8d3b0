from msgspec.structs import replace

from components.base import Entity
from components.events import Stomped
from components.flight import Body
from components.machines import Stompable
from components.mask import Mask
from components.states import Shielded, Standing, Wreck
from systems.part import Objective, PartSystem
from systems.query import Query
from systems.shared.crashes import crash, gear_is_in
from systems.shared.incidents import tell
from systems.shared.lots import by_lot
from systems.shared.pixels import touches
from systems.shared.queries import CRAFT_MASKS
from systems.world import World

STOMPABLES = Query(Body, Mask, Stompable)


class Stomp(PartSystem):
    """Coming down on a Stompable with the gear out removes it. Any other touch is a crash."""

    serves = Stompable
    wakes_for = STOMPABLES

    def process(self, world: World) -> None:
        crafts = world[CRAFT_MASKS]
        for craft, (body, mask, _) in by_lot(world, crafts):
            things = world[STOMPABLES]
            if not touches(body, mask, things):  # one look at all of them is quicker
                continue
            for thing in things:
                if touches(body, mask, [thing]) and not world.find(craft, Wreck):
                    _meet(world, craft, thing)

    def objective(self, world: World, thing: Entity) -> Objective | None:
        return Objective(thing=thing, action="stomp", place=thing)


def _meet(world: World, craft: Entity, met: tuple[Entity, tuple[Body, Mask, Stompable]]) -> None:
    body = world.get(craft, Body)
    thing, (other, _, stompable) = met
    drop = (body.y - body.previous_y) - (other.y - other.previous_y)
    above = replace(body, y=body.y - drop - 1)
    came_down = drop > 0 and not touches(above, world.get(craft, Mask), [met])
    if came_down and not gear_is_in(world, craft):
        if not world.find(craft, Standing):
            body.y = above.y
            body.vy = min(0.0, other.vy) - stompable.bounce
        tell(world, Stomped, thing, craft)
        if not stompable.survives:
            world.despawn(thing)
    elif not world.find(craft, Shielded):
        crash(world, craft, "hit")
