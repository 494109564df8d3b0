import esper

from components.events import FuelLow
from components.flight import Fuel
from components.units import NEGLIGIBLE
from systems.query import Query
from systems.world import World

TANKS = Query(Fuel)


class WarnOfLowFuel(esper.Processor):
    """A tank that runs low says so, once until it has been refilled."""

    def process(self, world: World) -> None:
        for craft, (fuel,) in world[TANKS]:
            if fuel.level > fuel.low + NEGLIGIBLE:
                fuel.warned = False
            elif fuel.level < fuel.low - NEGLIGIBLE and not fuel.warned:
                fuel.warned = True
                world.emit(FuelLow(craft=craft))
