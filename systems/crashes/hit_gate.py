import esper

from systems.shared.crashes import crash
from systems.shared.pixels import touches
from systems.shared.queries import CRAFT_MASKS, GATE_MASKS
from systems.shared.sweep import OVERHANG
from systems.world import World


class HitGate(esper.Processor):
    """A closed gate wrecks a craft that touches it."""

    def process(self, world: World) -> None:
        for shut in world[GATE_MASKS]:
            box, _, gate = shut[1]
            lowest = box.y + box.height + OVERHANG
            for craft, (body, mask, _) in world[CRAFT_MASKS]:
                if body.y < lowest and not gate.open and touches(body, mask, [shut]):
                    crash(world, craft, "gate")
