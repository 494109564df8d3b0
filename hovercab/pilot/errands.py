"""What the riders of a shift want, in their order."""

from components.base import Entity, Value
from components.riders import Leaving, Rider
from components.traits import Heavy
from hovercab.pilot.model.survey import Stop
from systems.world import World


class Errand(Value):
    """Fetching a rider, or setting them down."""

    stop: Stop
    rider: Entity
    fetch: bool
    load: float  # the weight aboard on the way


def errands_in(world: World) -> list[Errand]:
    errands = []
    for person, (rider,) in world.query(Rider, without=Leaving):
        load = heavy.weight if (heavy := world.find(person, Heavy)) else 0.0
        errands.append(Errand(stop=rider.origin, rider=person, fetch=True, load=0.0))
        errands.append(Errand(stop=rider.destination, rider=person, fetch=False, load=load))
    return errands
