import esper

from components.events import GateOpened
from components.places import Gate, Lock
from systems.riders.give_directions import SETTLING_STEPS
from systems.shared.queries import ABOARD
from systems.world import World


class OpenGate(esper.Processor):
    """The gate opens once a rider has asked to go up, and nothing has a Lock."""

    wakes_for = ABOARD

    def process(self, world: World) -> None:
        for _, (rider, riding) in world[ABOARD]:
            if rider.destination is None and world.clock.step >= riding.since + SETTLING_STEPS:
                for _, (gate,) in world.query(Gate):
                    if not gate.open and not world.query(Lock):
                        gate.open = True
                        world.emit(GateOpened(craft=riding.craft))
