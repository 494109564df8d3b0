"""Which things name which."""

from components.base import Entity
from components.declarations import linked
from components.places import Origin
from systems.world import World


def is_named(world: World, thing: Entity) -> bool:
    """Whether a link of anything in the shift names a thing."""
    return any(thing in linked(world.parts(other)) for other, _ in world.query(Origin))
