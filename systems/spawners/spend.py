from collections.abc import Callable

import esper

from components.base import Component
from components.events import Spent
from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery
from components.resources import Bounds
from components.spawners import Sent, Spawner
from systems.query import Query
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.shared.seas import sea_level
from systems.world import World

OUT = Query(Body, Mask, Sent)
SENDERS = Query(Spawner)


class Spend(esper.Processor):
    """What was sent ends on scenery, decks, water and edges, or with its time or its sender."""

    serves = Sent
    wakes_for = OUT

    def process(self, world: World) -> None:
        senders, stops = {sender for sender, _ in world[SENDERS]}, stopper(world)
        for thing, (body, mask, sent) in world[OUT]:
            if world.clock.step >= sent.until or sent.by not in senders or stops(body, mask):
                tell(world, Spent, thing)
                world.despawn(thing)


def stopper(
    world: World, passing: tuple[type[Component], ...] = ()
) -> Callable[[Body, Mask], bool]:
    """A test of whether a sent thing ends where it is. It passes what has one of `passing`."""
    bounds = world.resource(Bounds)
    floor = min(bounds.height, sea_level(world))
    solids = [
        *world.query(Body, Mask, Scenery, without=(Spawner, Sent, *passing)),
        *world.query(Body, Mask, Deck, without=(Spawner, *passing)),
    ]

    def stops(body: Body, mask: Mask) -> bool:
        inside = 0 < body.x < bounds.width - body.width and body.y < floor
        return not inside or bool(touches(body, mask, solids))

    return stops
