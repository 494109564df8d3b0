import esper

from components.choice import Demand
from components.flight import Body
from components.riders import Coming, Leaving, Queued, Rider
from components.states import Standing
from components.units import steps
from systems.query import Query
from systems.shared.riders import walk
from systems.world import World

LEAVING_STEPS = steps(1)
STEPS_BETWEEN_RIDERS = steps(1.5)
LEAVING = Query(Body, Rider, Leaving, Standing)


class WalkOff(esper.Processor):
    """A rider who has paid walks away along the deck. When they are gone, the next is due."""

    wakes_for = LEAVING

    def process(self, world: World) -> None:
        now = world.clock.step
        for person, (body, rider, leaving, standing) in world[LEAVING]:
            deck = world.get(standing.deck, Body)
            end = body.width / 2 if body.faces_left else deck.width - body.width / 2
            walk(body, rider, deck.x + end)
            if now >= leaving.since + LEAVING_STEPS:
                world.despawn(person)
                for following, _ in () if world.query(Demand) else world.query(Queued)[:1]:
                    world.remove(following, Queued)
                    world.add(following, Coming(due=now + STEPS_BETWEEN_RIDERS))
