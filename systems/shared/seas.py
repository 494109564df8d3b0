"""Where the water begins."""

from math import inf

from components.flight import Body
from components.places import Sea
from systems.query import Query
from systems.world import World

WADING_DEPTH = 3.0
SEAS = Query(Sea)


def sea_level(world: World) -> float:
    """The y of the highest surface. With no sea, it is infinitely far down."""
    level = inf
    for _, (sea,) in world[SEAS]:  # `min` is slower, and this is in every step
        if sea.surface < level:
            level = sea.surface
    return level


def sinking_level(world: World) -> float:
    """The y below which a thing is in the sea, and no longer wading."""
    return sea_level(world) + WADING_DEPTH


def is_in_the_sea(world: World, body: Body) -> bool:
    return body.y + body.height > sinking_level(world)
