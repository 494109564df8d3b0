import esper

from components.events import GearMoved
from components.flight import Controls, Gear
from components.states import NOT_FLYING
from systems.query import Query
from systems.shared.amounts import stride_for, toward
from systems.world import World

FLYING = Query(Gear, Controls, without=NOT_FLYING)


class MoveGear(esper.Processor):
    """In the air, the gear key turns the gear round, and it travels."""

    wakes_for = FLYING

    def process(self, world: World) -> None:
        for craft, (gear, controls) in world[FLYING]:
            if controls.gear:
                gear.wanted = not gear.wanted
                world.emit(GearMoved(craft=craft, out=gear.wanted))
            if gear.position != (end := 1.0 if gear.wanted else 0.0):
                gear.position = toward(gear.position, end, gear_stride(gear))


def gear_stride(gear: Gear) -> float:
    """How much of its way the gear goes in a step."""
    return stride_for(gear.seconds)
