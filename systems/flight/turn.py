import esper

from components.flight import Body, Controls
from components.states import NOT_FLYING
from systems.world import World


class Turn(esper.Processor):
    """A craft in the air faces the way that it is steered."""

    def process(self, world: World) -> None:
        for _, (body, controls) in world.query(Body, Controls, without=NOT_FLYING):
            if controls.x:
                body.faces_left = controls.x < 0
