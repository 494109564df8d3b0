import esper

from components.flight import Body, Drag, Gear
from components.resources import Air
from components.states import NOT_FLYING
from components.units import STEP
from systems.query import Query
from systems.shared.queries import AIRBORNE
from systems.world import World

GEARED = Query(Body, Drag, Gear, without=NOT_FLYING)
OTHERS = Query(Body, Drag, without=(Gear, *NOT_FLYING))


class SlowDown(esper.Processor):
    """The air takes speed away, and more of it the further the gear is out."""

    wakes_for = AIRBORNE

    def process(self, world: World) -> None:
        thickness = world.resource(Air).thickness
        for _, (body, _, gear) in world[GEARED]:
            kept = (1.0 - (thickness + gear.drag * gear.position)) ** STEP
            body.vx *= kept
            body.vy *= kept
        for _, (body, _) in world[OTHERS]:
            kept = (1.0 - thickness) ** STEP
            body.vx *= kept
            body.vy *= kept
