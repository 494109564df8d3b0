import esper

from components.riders import Queued, Rider, Riding
from components.traits import Hurried
from components.units import STEP
from systems.query import Query
from systems.shared.riders import speak
from systems.world import World

HURRIED = Query(Rider, Hurried, without=Queued)


class Hurry(esper.Processor):
    """A hurried rider's bonus is on offer from their first call until their time is up."""

    serves = Hurried
    wakes_for = HURRIED

    def process(self, world: World) -> None:
        for person, (rider, hurried) in world[HURRIED]:
            if not rider.appeared or hurried.spent >= hurried.seconds:
                continue
            hurried.spent += STEP
            is_late = hurried.spent >= hurried.seconds
            rider.bonus = 0 if is_late else hurried.cents
            if is_late and (riding := world.find(person, Riding)):
                speak(world, person, riding.craft, "ouch")
