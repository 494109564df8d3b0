import esper

from components.flight import Thrusters
from components.riders import Riding
from components.traits import Heavy
from systems.world import World


class Weigh(esper.Processor):
    """The jets carry the weight of whoever is aboard."""

    serves = Heavy

    def process(self, world: World) -> None:
        aboard = world.query(Heavy, Riding)
        for craft, (jets,) in world.query(Thrusters):
            jets.load = sum(heavy.weight for _, (heavy, ride) in aboard if ride.craft == craft)
