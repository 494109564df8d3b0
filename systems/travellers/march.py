import esper

from components.flight import Body
from components.shapes import WAYS
from components.travellers import Patrol
from components.units import STEP
from systems.query import Query
from systems.shared.travel import travel
from systems.world import World

PATROLLERS = Query(Body, Patrol)


class March(esper.Processor):
    """A patroller goes straight on, as far as it has seen the way to be clear."""

    serves = Patrol

    def process(self, world: World) -> None:
        for thing, (body, patrol) in world[PATROLLERS]:
            dx, dy = WAYS[patrol.heading]
            stride = patrol.speed * STEP
            if stride > patrol.clear:
                stride = patrol.clear
            patrol.clear -= stride
            patrol.gone += stride
            patrol.walked += stride
            travel(world, thing, body, dx * stride, dy * stride)
