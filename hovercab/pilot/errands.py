"""What the riders of a shift want, in their order."""

from components.base import Entity, Value
from components.riders import Leaving, Rider
from hovercab.pilot.model.survey import Stop
from systems.world import World


class Errand(Value):
    """Fetching a rider, or setting them down."""

    stop: Stop
    rider: Entity
    fetch: bool


def errands_in(world: World) -> list[Errand]:
    return [
        Errand(stop=stop, rider=person, fetch=fetch)
        for person, (rider,) in world.query(Rider, without=Leaving)
        for stop, fetch in ((rider.origin, True), (rider.destination, False))
    ]
