import esper

from components.units import steps
from systems.shared.queries import ABOARD
from systems.shared.riders import say_where_to
from systems.world import World

SETTLING_STEPS = steps(0.5)


class GiveDirections(esper.Processor):
    """Once seated, a rider says where to go."""

    wakes_for = ABOARD

    def process(self, world: World) -> None:
        for person, (_, riding) in world[ABOARD]:
            if world.clock.step == riding.since + SETTLING_STEPS:
                say_where_to(world, person, riding.craft)
