import esper

from systems.shared.queries import FLYING_CRAFTS
from systems.world import World


class Turn(esper.Processor):
    """A craft in the air faces the way that it is steered."""

    wakes_for = FLYING_CRAFTS

    def process(self, world: World) -> None:
        for _, (body, controls) in world[FLYING_CRAFTS]:
            if controls.x:
                body.faces_left = controls.x < 0
