from math import hypot

import esper

from components.flight import Body
from components.riders import Riding
from components.traits import LovesSpeed
from systems.query import Query
from systems.shared.money import add_to_tip
from systems.world import World

THRILLED = Query(LovesSpeed, Riding)


class EnjoySpeed(esper.Processor):
    """A rider who loves speed pays for it."""

    serves = LovesSpeed
    wakes_for = THRILLED

    def process(self, world: World) -> None:
        for _, (love, riding) in world[THRILLED]:
            body = world.get(riding.craft, Body)
            if hypot(body.vx, body.vy) > love.above:
                add_to_tip(riding, love.cents, love.most)
