import esper

from components.flight import Body
from components.riders import Riding
from components.traits import LovesNearMisses
from systems.query import Query
from systems.shared.money import add_to_tip
from systems.shared.near_misses import is_grazing
from systems.world import World

THRILLED = Query(LovesNearMisses, Riding)


class EnjoyNearMisses(esper.Processor):
    """A rider who loves near misses pays for them."""

    serves = LovesNearMisses
    wakes_for = THRILLED

    def process(self, world: World) -> None:
        for _, (love, riding) in world[THRILLED]:
            if is_grazing(world, world.get(riding.craft, Body), love.within, love.above):
                add_to_tip(riding, love.cents, love.most)
