import esper

from components.riders import Queued, Rider, Riding
from components.traits import Hurried
from components.units import STEP
from systems.shared.riders import speak
from systems.world import World


class Hurry(esper.Processor):
    """A hurried rider's bonus is on offer from their first call until their time is up."""

    serves = Hurried

    def process(self, world: World) -> None:
        for person, (rider, hurried) in world.query(Rider, Hurried, without=Queued):
            if not rider.appeared or hurried.spent >= hurried.seconds:
                continue
            hurried.spent += STEP
            is_late = hurried.spent >= hurried.seconds
            rider.bonus = 0 if is_late else hurried.cents
            if is_late and (riding := world.find(person, Riding)):
                speak(world, person, riding.craft, "ouch")
