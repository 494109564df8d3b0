import esper

from components.events import Spent
from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery, Sea
from components.resources import Bounds
from components.spawners import Sent, Spawner
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.world import World


class Spend(esper.Processor):
    """What was sent ends on scenery, decks, water and edges, or with its time or its sender."""

    serves = Spawner

    def process(self, world: World) -> None:
        if not (out := world.query(Body, Mask, Sent)):
            return
        bounds = world.resource(Bounds)
        senders = {sender for sender, _ in world.query(Spawner)}
        floor = min([bounds.height, *(sea.surface for _, (sea,) in world.query(Sea))])
        solids = [
            *world.query(Body, Mask, Scenery, without=(Spawner, Sent)),
            *world.query(Body, Mask, Deck, without=Spawner),
        ]
        for thing, (body, mask, sent) in out:
            inside = 0 < body.x < bounds.width - body.width and body.y < floor
            lives = inside and world.clock.step < sent.until and sent.by in senders
            if not lives or touches(body, mask, solids):
                tell(world, Spent, thing)
                world.despawn(thing)
