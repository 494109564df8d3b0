"""Which things name which."""

from components.base import Entity
from components.declarations import linked
from components.labels import Label
from components.places import Origin
from components.rules import Rules
from systems.world import World


def is_named(world: World, thing: Entity) -> bool:
    """Whether a link of anything in the shift names a thing, or its rules may."""
    if world.find(thing, Rules) or (world.find(thing, Label) and world.query(Rules)):
        return True
    return any(thing in linked(world.parts(other)) for other, _ in world.query(Origin))
