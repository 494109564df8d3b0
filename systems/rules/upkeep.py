"""The systems that carry on with what an action began."""

import esper

from components.flight import Body
from components.places import Deck
from components.resources import Bounds
from components.rules import Sliding, Spawned
from systems.query import Query
from systems.shared.travel import travel
from systems.world import World

OUT_OF_SIGHT = 400.0  # units above or below the field
SLIDING = Query(Body, Sliding)
SPAWNED = Query(Body, Spawned, without=Deck)


class Slide(esper.Processor):
    """A thing goes on along the way that a rule gave it, and then stops."""

    serves = Sliding
    wakes_for = SLIDING

    def process(self, world: World) -> None:
        for thing, (body, way) in world[SLIDING]:
            if way.steps_left:
                way.steps_left -= 1
                travel(world, thing, body, way.dx, way.dy)
            else:
                travel(world, thing, body, 0.0, 0.0)
                world.remove(thing, Sliding)


class SweepUp(esper.Processor):
    """What rules have spawned is gone once it has fallen or flown far out of the field."""

    serves = Spawned
    wakes_for = SPAWNED

    def process(self, world: World) -> None:
        bottom = world.resource(Bounds).height + OUT_OF_SIGHT
        for thing, (body, _) in world[SPAWNED]:
            if not -OUT_OF_SIGHT - body.height < body.y < bottom:
                world.despawn(thing)
