"""Moving a thing that goes its own way."""

from components.base import Entity
from components.flight import Body, Momentum
from components.hazards import Swing
from components.units import STEPS_PER_SECOND
from systems.shared.boxes import jump
from systems.world import World

PER_SECOND = float(STEPS_PER_SECOND)


def travel(world: World, thing: Entity, body: Body, dx: float, dy: float) -> None:
    """Move a body, on top of whatever else has moved it in this step."""
    parts, now = world.by_kind(thing), world.clock.step
    if Swing in parts:
        parts[Swing].home_x += dx
        parts[Swing].home_y += dy
    elif body.travelled != now and Momentum not in parts:
        body.previous_x, body.previous_y = body.x, body.y
        body.vx = body.vy = 0.0
    body.travelled = now
    if dx or dy:
        body.x += dx
        body.y += dy
        if Momentum not in parts:  # or it would go on at that speed by itself
            body.vx += dx * PER_SECOND
            body.vy += dy * PER_SECOND


def displace(world: World, thing: Entity, dx: float, dy: float) -> None:
    """Move a thing at once and for good, with no speed and no trail."""
    body = world.get(thing, Body)
    if swing := world.find(thing, Swing):
        swing.home_x += dx
        swing.home_y += dy
    jump(body, body.x + dx, body.y + dy)
