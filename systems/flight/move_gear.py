import esper

from components.events import GearMoved
from components.flight import Controls, Gear
from components.states import NOT_FLYING
from components.units import NEGLIGIBLE, steps
from systems.world import World


class MoveGear(esper.Processor):
    """In the air, the gear key turns the gear round, and it travels."""

    def process(self, world: World) -> None:
        for craft, (gear, controls) in world.query(Gear, Controls, without=NOT_FLYING):
            if controls.gear:
                gear.wanted = not gear.wanted
                world.emit(GearMoved(craft=craft, out=gear.wanted))
            end = 1.0 if gear.wanted else 0.0
            if gear.position == end:
                continue
            stride = gear_stride(gear)
            if abs(end - gear.position) <= stride + NEGLIGIBLE:
                gear.position = end
            else:
                gear.position += stride if gear.wanted else -stride


def gear_stride(gear: Gear) -> float:
    """How much of its way the gear goes in a step."""
    return 1 / max(1, steps(gear.seconds))
