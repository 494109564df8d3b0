from math import dist

import esper

from components.flight import Body
from components.riders import Riding
from components.states import Standing
from components.traits import Delicate
from systems.query import Query
from systems.shared.riders import speak
from systems.world import World

DELICATE = Query(Delicate, Riding)


class Jolt(esper.Processor):
    """A sudden change of speed, as in a landing or a bump, damages a delicate parcel."""

    serves = Delicate
    wakes_for = DELICATE

    def process(self, world: World) -> None:
        for person, (parcel, riding) in world[DELICATE]:
            standing = world.find(riding.craft, Standing)
            body = world.get(standing.deck if standing else riding.craft, Body)
            before, parcel.speed = parcel.speed, (body.vx, body.vy)
            if world.clock.step > riding.since + 1 and dist(before, parcel.speed) > parcel.jolt:
                riding.worth *= 1 - parcel.loss
                speak(world, person, riding.craft, "ouch")
