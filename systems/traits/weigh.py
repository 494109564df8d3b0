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
        for _, (heavy, riding) in world.query(Heavy, Riding):
            _load(world, riding, heavy.weight)
        for _, (seated, riding) in world.query(Seated, Riding):
            _load(world, riding, seated.weight)


def _load(world: World, riding: Riding, weight: float) -> None:
    if jets := world.find(riding.craft, Thrusters):
        jets.load += weight
