import esper

from components.resources import Bounds
from systems.shared.crashes import crash
from systems.shared.queries import CRAFTS
from systems.shared.seas import sinking_level
from systems.world import World


class Sink(esper.Processor):
    """A craft is lost in the sea, or by falling out of the field."""

    def process(self, world: World) -> None:
        bottom, deep = world.resource(Bounds).height, sinking_level(world)
        for craft, (body, _) in world[CRAFTS]:
            if body.y + body.height > deep:
                crash(world, craft, "water")
            elif body.y > bottom:
                crash(world, craft, "hit")
