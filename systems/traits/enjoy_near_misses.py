from math import hypot

import esper

from components.flight import Body
from components.hazards import Deadly
from components.mask import Mask
from components.places import Scenery
from components.riders import Riding
from components.traits import LovesNearMisses
from systems.shared.money import add_to_tip
from systems.shared.pixels import touches
from systems.world import World


class EnjoyNearMisses(esper.Processor):
    """A rider who loves near misses pays for them."""

    serves = LovesNearMisses

    def process(self, world: World) -> None:
        for _, (love, riding) in world.query(LovesNearMisses, Riding):
            body, gap = world.get(riding.craft, Body), love.within
            width, height = body.width + 2 * gap, body.height + 2 * gap
            around = Body(x=body.x - gap, y=body.y - gap, width=width, height=height)
            dangers = [*world.query(Body, Mask, Scenery), *world.query(Body, Mask, Deadly)]
            if hypot(body.vx, body.vy) > love.above and touches(around, Mask(), dangers):
                add_to_tip(riding, love.cents, love.most)
