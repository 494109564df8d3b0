from math import inf

import esper

from components.flight import Body, Controls
from components.places import Sea
from components.resources import Bounds
from components.states import OUT_OF_PLAY
from systems.shared.crashes import crash
from systems.world import World

WADING_DEPTH = 3


class Sink(esper.Processor):
    """A craft is lost in the sea, or by falling out of the field."""

    def process(self, world: World) -> None:
        bottom, deep = world.resource(Bounds).height, _too_deep(world)
        for craft, (body, _) in world.query(Body, Controls, without=OUT_OF_PLAY):
            if body.y + body.height > deep:
                crash(world, craft, "water")
            elif body.y > bottom:
                crash(world, craft, "hit")


def is_in_the_sea(world: World, body: Body) -> bool:
    return body.y + body.height > _too_deep(world)


def _too_deep(world: World) -> float:
    surface = inf
    for _, (sea,) in world.query(Sea):
        if sea.surface < surface:
            surface = sea.surface
    return surface + WADING_DEPTH
