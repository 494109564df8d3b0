"""Wrecking a craft."""

from components.base import Entity
from components.events import Crashed
from components.flight import Body, Gear
from components.states import LiftingOff, Standing, Wreck
from systems.world import World


def crash(world: World, craft: Entity, cause: str) -> None:
    """Stop a craft dead. Later checks pass over a Wreck, so the first cause is the one told."""
    body = world.get(craft, Body)
    body.vx = body.vy = 0.0
    world.remove(craft, Standing, LiftingOff)
    world.add(craft, Wreck(since=world.clock.step, cause=cause))
    world.emit(Crashed(craft=craft, cause=cause))


def gear_is_in(world: World, craft: Entity) -> bool:
    """Whether a craft has no legs to stand on just now."""
    gear = world.find(craft, Gear)
    return gear is None or gear.position < 1
