import esper

from components.events import Landed
from components.riders import Riding
from components.traits import Fragile
from systems.world import World


class BreakFragile(esper.Processor):
    """A hard landing breaks what a rider carries, and that is the end of the tip."""

    serves = Fragile
    wakes_for = Landed

    def process(self, world: World) -> None:
        for landed in world.events(Landed):
            for _, (_, riding) in world.query(Fragile, Riding):
                riding.spoiled |= riding.craft == landed.craft and landed.touchdown == "hard"
