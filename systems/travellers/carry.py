import esper

from components.flight import Body
from components.states import Standing
from systems.query import Query
from systems.world import World

STANDING = Query(Body, Standing)


class Carry(esper.Processor):
    """A deck takes along whatever stands on it, craft or rider."""

    wakes_for = STANDING

    def process(self, world: World) -> None:
        for _, (body, standing) in world[STANDING]:
            deck = world.get(standing.deck, Body)
            if body.travelled != world.clock.step:
                body.previous_x, body.previous_y = body.x, body.y
            body.x += deck.x - deck.previous_x
            body.y = deck.y - body.height
