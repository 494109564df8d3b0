"""Telling what has happened to a thing."""

from components.base import Entity
from components.events import NO_CRAFT, Incident
from components.flight import Body
from components.looks import Look
from systems.shared.boxes import centre
from systems.world import World


def tell(world: World, kind: type[Incident], thing: Entity, craft: Entity = NO_CRAFT) -> None:
    """Emit an incident at the thing's middle."""
    x, y = centre(world.get(thing, Body))
    look = world.find(thing, Look)
    world.emit(kind(craft=craft, thing=thing, x=x, y=y, look=look.name if look else ""))
