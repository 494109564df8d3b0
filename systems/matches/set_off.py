import esper

from components.events import TookOff
from components.flight import Body, Controls
from components.states import OUT_OF_PLAY, Hovering
from systems.query import Query
from systems.world import World

HOVERING = Query(Body, Controls, Hovering, without=OUT_OF_PLAY)


class SetOff(esper.Processor):
    """A cab that waits in the air begins to fly when it is first steered."""

    serves = Hovering
    wakes_for = HOVERING

    def process(self, world: World) -> None:
        for craft, (body, controls, _) in world[HOVERING]:
            if controls.x or controls.y:
                body.vx = body.vy = 0.0
                world.remove(craft, Hovering)
                world.emit(TookOff(craft=craft))
