import esper

from components.events import GateOpened
from components.places import Gate
from components.riders import Rider, Riding
from components.units import steps
from systems.shared.riders import say_where_to
from systems.world import World

SETTLING_STEPS = steps(0.5)


class GiveDirections(esper.Processor):
    """Once seated, a rider says where to go. "Up" opens the gate."""

    def process(self, world: World) -> None:
        for person, (rider, riding) in world.query(Rider, Riding):
            if world.clock.step == riding.since + SETTLING_STEPS:
                say_where_to(world, person, riding.craft)
                if rider.destination is None:
                    for _, (gate,) in world.query(Gate):
                        gate.open = True
                    world.emit(GateOpened(craft=riding.craft))
