"""Flying close past a danger."""

from math import hypot

from msgspec.structs import replace

from components.flight import Body
from systems.shared.pixels import WHOLE_BOX, touches
from systems.shared.queries import HAZARDS, SCENERY
from systems.world import World


def is_grazing(world: World, body: Body, gap: float, above: float) -> bool:
    """Whether a body is faster than `above`, and within a gap of scenery or a hazard."""
    if hypot(body.vx, body.vy) <= above:
        return False
    width, height = body.width + 2 * gap, body.height + 2 * gap
    around = replace(body, x=body.x - gap, y=body.y - gap, width=width, height=height)
    if touches(around, WHOLE_BOX, world[SCENERY]):
        return True
    hazards = world[HAZARDS]
    return bool(hazards and touches(around, WHOLE_BOX, hazards))
