import esper

from components.base import Entity
from components.events import Shoved
from components.flight import Body
from components.machines import Pusher, Stopped
from components.resources import Bounds
from components.states import Standing
from components.units import NEGLIGIBLE, STEPS_PER_SECOND
from systems.query import Query
from systems.shared.boxes import overlap
from systems.shared.crashes import crash
from systems.shared.decks import let_go
from systems.shared.incidents import tell
from systems.shared.queries import CRAFTS
from systems.shared.sweep import slide
from systems.world import World

AUDIBLE = 10.0  # units/s; a pusher and a craft that go along together touch again and again
PUSHERS = Query(Body, Pusher, without=Stopped)


class Shove(esper.Processor):
    """A pusher pushes a craft out sideways, if their own movement made all of the overlap."""

    serves = Pusher

    def process(self, world: World) -> None:
        for _, (box, pusher) in world[PUSHERS]:
            was_shoving, pusher.shoving = pusher.shoving, False
            for craft, (body, _) in world[CRAFTS]:
                if body is box or not overlap(body, box):
                    continue
                closing = (box.x - box.previous_x) - (body.x - body.previous_x)
                way_out = box.x + box.width - body.x if closing > 0 else box.x - body.width - body.x
                if abs(way_out) <= abs(closing) + NEGLIGIBLE:
                    pusher.shoving = True
                    if not was_shoving and abs(closing) * STEPS_PER_SECOND > AUDIBLE:
                        tell(world, Shoved, craft, craft)
                    slide(world, craft, body, way_out, 0)
                    _go_along(world, craft, body, (box.x - box.previous_x) * STEPS_PER_SECOND)


def _go_along(world: World, craft: Entity, body: Body, speed: float) -> None:
    if not 0 <= body.x <= world.resource(Bounds).width - body.width:
        crash(world, craft, "hit")
    elif standing := world.find(craft, Standing):
        deck = world.get(standing.deck, Body)
        if not deck.x - body.width < body.x < deck.x + deck.width:
            let_go(world, craft)
            body.vx = speed
    else:
        body.vx = speed
