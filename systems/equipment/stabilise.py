from components.base import Entity
from components.equipment import Stabiliser
from components.flight import Body, Controls
from components.resources import Wind
from components.states import NOT_FLYING
from components.units import STEP
from systems.flight.blow import wind_at
from systems.part import Handling, PartSystem
from systems.shared.amounts import toward
from systems.world import World


class Stabilise(PartSystem):
    """A stabiliser cancels some of the wind, and brakes a craft that is not being steered."""

    serves = Stabiliser

    def process(self, world: World) -> None:
        wind = wind_at(world.clock.step, world.resource(Wind))
        for _, (body, controls, it) in world.query(Body, Controls, Stabiliser, without=NOT_FLYING):
            body.vx -= wind * it.wind * STEP
            if not controls.x:
                body.vx = toward(body.vx, 0, it.brake * STEP)

    def handling(self, world: World, craft: Entity) -> Handling:
        return Handling(brake=world.get(craft, Stabiliser).brake)
