"""Flying close past a danger."""

from math import hypot

from msgspec.structs import replace

from components.flight import Body
from components.hazards import Deadly
from components.mask import Mask
from components.places import Scenery
from systems.query import Query
from systems.shared.pixels import WHOLE_BOX, touches
from systems.world import World

DANGERS = Query(Body, Mask).where(lambda has: Scenery in has or Deadly in has)


def is_grazing(world: World, body: Body, gap: float, above: float) -> bool:
    """Whether a body is faster than `above`, and within a gap of scenery or a hazard."""
    if hypot(body.vx, body.vy) <= above:
        return False
    width, height = body.width + 2.0 * gap, body.height + 2.0 * gap
    around = replace(body, x=body.x - gap, y=body.y - gap, width=width, height=height)
    return bool(touches(around, WHOLE_BOX, world[DANGERS]))
