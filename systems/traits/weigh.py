import esper

from components.flight import Thrusters
from components.riders import Riding, Seated
from components.traits import Heavy
from systems.query import Query
from systems.shared.queries import JETS
from systems.world import World

HEAVY = Query(Heavy, Riding)
SEATED = Query(Seated, Riding)


class Weigh(esper.Processor):
    """The jets carry the weight of a heavy rider, and in a craft of several seats, of every one."""

    def process(self, world: World) -> None:
        for _, (jets,) in world[JETS]:
            jets.load = 0.0
        for _, (heavy, riding) in world[HEAVY]:
            _load(world, riding, heavy.weight)
        for _, (seated, riding) in world[SEATED]:
            _load(world, riding, seated.weight)
        if not world[HEAVY] and not world[SEATED]:
            world.sleep(self, HEAVY, SEATED)


def _load(world: World, riding: Riding, weight: float) -> None:
    if jets := world.find(riding.craft, Thrusters):
        jets.load += weight
