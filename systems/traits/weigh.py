import esper

from components.flight import Thrusters
from components.riders import Riding, Seated
from components.traits import Heavy
from systems.world import World


class Weigh(esper.Processor):
    """The jets carry the weight of a heavy rider, and in a craft of several seats, of every one."""

    def process(self, world: World) -> None:
        for _, (jets,) in world.query(Thrusters):
            jets.load = 0.0
        for kind in (Heavy, Seated) if world.query(Riding) else ():
            for _, (burden, riding) in world.query(kind, Riding):
                if carrier := world.find(riding.craft, Thrusters):
                    carrier.load += burden.weight
