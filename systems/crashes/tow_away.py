import esper

from components.events import Landed
from components.flight import Body, Fuel
from components.states import OUT_OF_PLAY, Standing
from components.units import steps
from systems.query import Query
from systems.shared.crashes import crash
from systems.world import World

STANDING_STEPS = steps(2.5)
FLYING_STEPS = steps(15)
FUELLED = Query(Body, Fuel, without=OUT_OF_PLAY)


class TowAway(esper.Processor):
    """A craft that stays without fuel for too long is lost."""

    def process(self, world: World) -> None:
        for craft, (_, fuel) in world[FUELLED]:
            if fuel.level > 0.0:
                fuel.empty_steps = 0
                continue
            if craft in [event.craft for event in world.events(Landed)]:
                fuel.empty_steps = 0
            fuel.empty_steps += 1
            limit = STANDING_STEPS if world.find(craft, Standing) else FLYING_STEPS
            if fuel.empty_steps >= limit:
                crash(world, craft, "empty")
