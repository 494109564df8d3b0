import esper

from components.flight import Body
from components.resources import Bounds
from systems.shared.crashes import crash
from systems.shared.queries import CRAFTS
from systems.shared.seas import sea_level
from systems.world import World

WADING_DEPTH = 3.0


class Sink(esper.Processor):
    """A craft is lost in the sea, or by falling out of the field."""

    def process(self, world: World) -> None:
        bottom, deep = world.resource(Bounds).height, sea_level(world) + WADING_DEPTH
        for craft, (body, _) in world[CRAFTS]:
            if body.y + body.height > deep:
                crash(world, craft, "water")
            elif body.y > bottom:
                crash(world, craft, "hit")


def is_in_the_sea(world: World, body: Body) -> bool:
    return body.y + body.height > sea_level(world) + WADING_DEPTH
