import esper

from components.flight import Body, Weight
from components.resources import Gravity
from components.states import NOT_FLYING
from components.units import NORMAL_GRAVITY, STEP
from systems.query import Query
from systems.world import World

FALLING = Query(Body, Weight, without=NOT_FLYING)


class Fall(esper.Processor):
    """Gravity pulls things in the air down, up to their fastest fall."""

    wakes_for = FALLING

    def process(self, world: World) -> None:
        gravity = world.resource(Gravity)
        pull = NORMAL_GRAVITY * gravity.factor * STEP
        for _, (body, weight) in world[FALLING]:
            body.vy += pull
            if body.vy > weight.fall_limit:
                body.vy = weight.fall_limit
            if gravity.sideways:
                body.vx += NORMAL_GRAVITY * gravity.sideways * STEP
