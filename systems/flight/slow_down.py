import esper

from components.flight import Gear
from components.resources import Air
from components.units import STEP
from systems.shared.queries import AIRBORNE
from systems.world import World


class SlowDown(esper.Processor):
    """The air takes speed away, and more of it the further the gear is out."""

    def process(self, world: World) -> None:
        thickness = world.resource(Air).thickness
        for entity, (body, _) in world[AIRBORNE]:
            gear = world.find(entity, Gear)
            loss = thickness + gear.drag * gear.position if gear else thickness
            kept = (1.0 - loss) ** STEP
            body.vx *= kept
            body.vy *= kept
