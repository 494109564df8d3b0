import esper

from components.events import Cleared
from components.places import Gate
from components.states import Finished
from components.units import TOP
from systems.shared.money import pay_fare
from systems.shared.queries import ABOARD, FLYING_CRAFTS
from systems.world import World


class LeaveByGate(esper.Processor):
    """A craft that is all the way up through an open gate has cleared the shift."""

    wakes_for = FLYING_CRAFTS

    def process(self, world: World) -> None:
        for craft, (body, _) in world[FLYING_CRAFTS]:
            if body.y + body.height < TOP and any(gate.open for _, (gate,) in world.query(Gate)):
                for person, (rider, riding) in world[ABOARD]:
                    if riding.craft == craft and rider.destination is None:
                        pay_fare(world, person)
                        world.despawn(person)
                world.add(craft, Finished(cleared=True))
                world.emit(Cleared(craft=craft))
