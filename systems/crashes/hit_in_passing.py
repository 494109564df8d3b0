import esper
from msgspec.structs import replace

from components.base import Entity
from components.declarations import has_role
from components.flight import Body
from components.states import Standing
from components.units import STEP
from systems.query import Query
from systems.shared.crashes import crash
from systems.shared.queries import CRAFT_MASKS
from systems.shared.sweep import is_near, obstacles_to, skipped_contact
from systems.world import World

SWIFT = 480.0  # units/s: half a cab's thickness in a step
TRAVELLERS = Query(Body).where(lambda kinds: has_role(kinds, "travels"))


class HitInPassing(esper.Processor):
    """What goes its own way so fast that it has passed through a craft in one step wrecks it."""

    wakes_for = TRAVELLERS

    def process(self, world: World) -> None:
        for thing, (body,) in world[TRAVELLERS]:
            if abs(body.vx) + abs(body.vy) > SWIFT:
                _sweep(world, thing, body)


def _sweep(world: World, thing: Entity, swift: Body) -> None:
    reach = (abs(swift.vx) + abs(swift.vy)) * STEP
    for craft, (body, mask, _) in world[CRAFT_MASKS]:
        if not is_near(body, swift, reach):
            continue
        standing = world.find(craft, Standing)
        rides_it = standing is not None and standing.deck == thing
        # Seen from what it may have met: the swift thing, or else all that the thing took it past.
        vx, vy = (swift.vx, swift.vy) if rides_it else (body.vx - swift.vx, body.vy - swift.vy)
        met = [it for it in obstacles_to(world, craft) if (it[0] == thing) != rides_it]
        before = replace(body, x=body.x - vx * STEP, y=body.y - vy * STEP)
        if skipped_contact(before, mask, (vx * STEP, vy * STEP), met, world):
            crash(world, craft, "hit")
