import esper

from components.flight import Body, Controls
from components.mask import Mask
from components.places import Gate
from components.states import OUT_OF_PLAY
from systems.shared.crashes import crash
from systems.shared.pixels import touches
from systems.shared.sweep import OVERHANG
from systems.world import World


class HitGate(esper.Processor):
    """A closed gate wrecks a craft that touches it."""

    def process(self, world: World) -> None:
        for shut in world.query(Body, Mask, Gate):
            box, _, gate = shut[1]
            lowest = box.y + box.height + OVERHANG
            for craft, (body, mask, _) in world.query(Body, Mask, Controls, without=OUT_OF_PLAY):
                if body.y < lowest and not gate.open and touches(body, mask, [shut]):
                    crash(world, craft, "gate")
