import esper

from components.flight import Body, Drag, Gear
from components.resources import Air
from components.states import NOT_FLYING
from components.units import STEP
from systems.world import World


class SlowDown(esper.Processor):
    """The air takes speed away, and more of it the further the gear is out."""

    def process(self, world: World) -> None:
        thickness = world.resource(Air).thickness
        for entity, (body, _) in world.query(Body, Drag, without=NOT_FLYING):
            loss = thickness
            if gear := world.find(entity, Gear):
                loss += gear.drag * gear.position
            kept = (1 - loss) ** STEP
            body.vx *= kept
            body.vy *= kept
