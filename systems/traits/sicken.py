from math import hypot

import esper

from components.flight import Body
from components.riders import Riding
from components.traits import Queasy
from components.units import STEP
from systems.query import Query
from systems.shared.riders import speak
from systems.world import World

QUEASY = Query(Queasy, Riding)


class Sicken(esper.Processor):
    """Speed turns a queasy rider's stomach, and calm settles it. Once sick, they give no tip."""

    serves = Queasy
    wakes_for = QUEASY

    def process(self, world: World) -> None:
        for person, (queasy, riding) in world[QUEASY]:
            if riding.spoiled:
                continue
            body = world.get(riding.craft, Body)
            rate = 1.0 if hypot(body.vx, body.vy) > queasy.above else -0.5
            queasy.nausea = max(0.0, queasy.nausea + rate * STEP / queasy.seconds)
            if queasy.nausea >= 1:
                queasy.nausea, riding.spoiled = 0.0, True
                speak(world, person, riding.craft, "ouch")
