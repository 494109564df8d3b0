import esper

from components.resources import Bounds
from components.units import STEP
from systems.shared.queries import COASTING
from systems.shared.sweep import slide
from systems.world import World


class Move(esper.Processor):
    """Things in the air go on at their speed, but not through walls or past the side edges."""

    wakes_for = COASTING

    def process(self, world: World) -> None:
        width = world.resource(Bounds).width
        for thing, (body, _) in world[COASTING]:
            body.previous_x, body.previous_y = body.x, body.y
            slide(world, thing, body, body.vx * STEP, body.vy * STEP)
            rightmost = width - body.width
            if not 0.0 <= body.x <= rightmost:
                body.x = 0.0 if body.x < 0 else rightmost
                body.vx = 0.0
