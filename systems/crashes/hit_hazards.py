import esper

from components.flight import Body, Controls
from components.hazards import Deadly
from components.mask import Mask
from components.states import OUT_OF_PLAY, Shielded
from systems.query import Query
from systems.shared.crashes import crash
from systems.shared.pixels import touches
from systems.shared.queries import HAZARDS
from systems.world import World

SAFE = (Shielded, *OUT_OF_PLAY)
EXPOSED = Query(Body, Mask, Controls, without=SAFE)


class HitHazards(esper.Processor):
    """Deadly things wreck a craft that has no shield."""

    serves = Deadly
    wakes_for = HAZARDS

    def process(self, world: World) -> None:
        for craft, (body, mask, _) in world[EXPOSED]:
            if touches(body, mask, world[HAZARDS]):
                crash(world, craft, "hit")
