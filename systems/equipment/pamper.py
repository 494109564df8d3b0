import esper

from components.equipment import Comfort
from components.riders import Rider
from components.units import STEP
from systems.shared.queries import ABOARD
from systems.world import World


class Pamper(esper.Processor):
    """A craft's comfort raises what a rider will pay as they get in, and keeps their tip fresh."""

    serves = Comfort

    def process(self, world: World) -> None:
        for _, (rider, riding) in world[ABOARD]:
            if not (comfort := world.find(riding.craft, Comfort)):
                continue
            seconds = (world.clock.step - riding.since) * STEP
            if not seconds:
                riding.worth *= comfort.rate
                riding.extra += comfort.tip
            else:
                before, now = (_left(rider, comfort, at) for at in (seconds - STEP, seconds))
                riding.extra += now - before


def _left(rider: Rider, comfort: Comfort, seconds: float) -> float:
    """How much more of the tip is left than in a plain craft."""
    melted = seconds / rider.patience
    return rider.tip * (min(1, melted) - min(1, melted * (1 - comfort.calm)))
