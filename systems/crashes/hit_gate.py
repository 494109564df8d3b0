import esper

from components.flight import Body, Controls
from components.mask import Mask
from components.places import Gate
from components.states import OUT_OF_PLAY
from systems.shared.crashes import crash
from systems.shared.pixels import touches
from systems.world import World


class HitGate(esper.Processor):
    """A closed gate wrecks a craft that touches it."""

    def process(self, world: World) -> None:
        closed = [
            (entity, parts) for entity, parts in world.query(Body, Mask, Gate) if not parts[2].open
        ]
        for craft, (body, mask, _) in world.query(Body, Mask, Controls, without=OUT_OF_PLAY):
            if touches(body, mask, closed):
                crash(world, craft, "gate")
