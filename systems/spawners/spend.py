import esper

from components.events import Spent
from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery
from components.resources import Bounds
from components.shapes import Point
from components.spawners import Sent, Spawner
from systems.query import Query
from systems.shared.incidents import tell
from systems.shared.pixels import Solids, touches
from systems.shared.seas import sea_level
from systems.world import World

OUT = Query(Body, Mask, Sent)
SENDERS = Query(Spawner)
SOLIDS = Query(Body, Mask, without=Spawner).where(
    lambda has: Deck in has or (Scenery in has and Sent not in has)
)


class Spend(esper.Processor):
    """What was sent ends on scenery, decks, water and edges, or with its time or its sender."""

    serves = Sent
    wakes_for = OUT

    def process(self, world: World) -> None:
        now, senders = world.clock.step, dict(world[SENDERS])
        air, solids = open_air(world), world[SOLIDS]
        for thing, (body, mask, sent) in world[OUT]:
            is_over = now >= sent.until or sent.by not in senders
            if is_over or not is_clear(body, mask, air, solids):
                tell(world, Spent, thing)
                world.despawn(thing)


def open_air(world: World) -> Point:
    """The right edge and the floor, beyond which a sent thing ends."""
    bounds = world.resource(Bounds)
    return float(bounds.width), min(float(bounds.height), sea_level(world))


def is_clear(body: Body, mask: Mask, air: Point, solids: Solids) -> bool:
    """Whether a sent thing is in the open air, and touches nothing."""
    right, floor = air
    return 0.0 < body.x < right - body.width and body.y < floor and not touches(body, mask, solids)
