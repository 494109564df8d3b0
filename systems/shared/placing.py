"""Putting things in the field."""

from collections.abc import Iterable
from copy import copy

from components.base import Component, Entity
from components.flight import Body, Seat
from components.resources import Blueprints
from systems.part import PartSystem, asked_about
from systems.shared.boxes import jump
from systems.world import World


def spawn_blueprint(world: World, name: str, x: float, y: float, *more: Component) -> Entity:
    """Spawn a blueprint with its corner here. Further components take the place of its own."""
    thing = put(world, [*world.resource(Blueprints).parts[name.lower()], *more], x, y)
    start(world, thing)
    return thing


def put(world: World, parts: Iterable[Component], x: float, y: float) -> Entity:
    """Spawn copies of some parts. The thing is yet to be linked, and started."""
    # Nobody drives it, so nobody is to get in.
    thing = world.spawn(*{type(p): copy(p) for p in parts if not isinstance(p, Seat)}.values())
    body = world.get(thing, Body)
    body.width, body.height = float(body.width), float(body.height)  # mixed sums are slower
    jump(body, x + body.x, y + body.y)
    return thing


def start(world: World, *things: Entity) -> None:
    """Let each system ready the things that it serves, in the order of a step."""
    if not any(any(asked_about(world, thing)) for thing in things):
        return
    for system in world.systems:
        if isinstance(system, PartSystem):
            for thing in things:
                if world.find(thing, system.serves) is not None:
                    system.on_spawn(world, thing)
