import esper

from components.equipment import Armour
from components.events import Dented
from components.flight import Body
from components.mask import Mask
from components.states import OUT_OF_PLAY, Shielded
from components.units import steps
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.shared.queries import HAZARDS
from systems.world import World


class TakeHits(esper.Processor):
    """Armour takes a Deadly thing's hit, and shields its craft while that gets clear."""

    serves = Armour

    def process(self, world: World) -> None:
        exposed = world.query(Body, Mask, Armour, without=(Shielded, *OUT_OF_PLAY))
        for craft, (body, mask, armour) in exposed:
            if armour.dents < armour.hits and touches(body, mask, world[HAZARDS]):
                armour.dents += 1
                world.add(craft, Shielded(until=world.clock.step + steps(armour.seconds)))
                tell(world, Dented, craft, craft)
