"""A thing that is made of shapes, with its legs, wings, flames and shield."""

from collections.abc import Callable
from math import atan2, pi, radians, sin

from components.airframes import Tilt, Wings
from components.base import Entity
from components.flight import Body, Gear, Thrusters
from components.looks import Look, Nozzles
from components.machines import Door
from components.riders import Rider, Riding
from components.shapes import Point
from components.states import Shielded, Wreck
from components.travellers import Patrol
from components.units import STEP
from hovercab.art.sprites import crafts
from hovercab.art.sprites.parts import air
from hovercab.art.sprites.specks import halo
from hovercab.loading.passengers import Passenger
from hovercab.render.context import FrameContext
from hovercab.render.field.unshaped import leg_swing
from hovercab.render.target import SpriteTarget
from systems.airframes.leaning_masks import leant
from systems.shared.jets import firing_jets
from systems.shared.raster import extent

FLAME_SIZES = {"main": 1.0, "side": 0.85, "roof": 0.6}
WRECK_FADING_SECONDS = 1.8

Placing = Callable[[float, float], Point]  # from a point of a body to where it is drawn


def draw_shaped(
    screen: SpriteTarget, now: FrameContext, entity: Entity, body: Body, look: Look
) -> None:
    world = now.world
    x, y = now.place(body)
    alpha = 1.0
    if door := world.find(entity, Door):
        _draw_door(screen, now, body, look, door)
        return
    if wreck := world.find(entity, Wreck):
        age = (world.clock.step - wreck.since) * STEP
        drift = now.effects.reaction_to("Crashed", wreck.cause).wreck_drift
        x = body.x
        y = body.y + drift * age
        alpha = 1 - age / WRECK_FADING_SECONDS
        if not drift or alpha <= 0:
            return
    tilt = world.find(entity, Tilt)
    angle = radians(tilt.angle) if tilt else 0.0

    def at(across: float, down: float) -> Point:
        across, down = leant((across, down), body, tilt) if tilt else (across, down)
        return x + across, y + down

    jets, nozzles = world.find(entity, Thrusters), world.find(entity, Nozzles)
    if jets and nozzles and not wreck:
        _draw_flames(screen, now, body, jets, nozzles, at, angle)

    corner, wide = (body.width, -1) if body.faces_left else (0, 1)
    gear = world.find(entity, Gear)
    if patrol := world.find(entity, Patrol):
        _draw_walking_legs(screen, now, body, look, patrol)
    elif out := gear.position if gear else 1.0:
        legs = crafts.legs(look.shapes, now.theme)
        screen.put(legs, *at(corner, -legs.height * (1 - out)), angle=angle, wide=wide, alpha=alpha)
    pictures = [crafts.hull(look.shapes, now.theme, _aboard(now, entity))]
    pictures += [air.wing(body.width, body.height)] if world.find(entity, Wings) else []
    for picture in pictures:
        screen.put(picture, *at(corner, 0), angle=angle, wide=wide, alpha=alpha)

    shield = world.find(entity, Shielded)
    if shield and not wreck and (shield.until is None or screen.blink(now.seconds, 6)):
        bubble = crafts.shield(body.width, body.height)
        pulse = 0.65 + 0.2 * sin(now.seconds * 5)
        screen.put(bubble, x + body.width / 2, y + body.height / 2, alpha=pulse)


def draw_legs(
    screen: SpriteTarget, now: FrameContext, entity: Entity, body: Body, look: Look
) -> None:
    """Of a thing that stands upright, with no gear to move."""
    if patrol := now.world.find(entity, Patrol):
        _draw_walking_legs(screen, now, body, look, patrol)
    else:
        (x, y), left = now.place(body), body.faces_left
        legs = crafts.legs(look.shapes, now.theme)
        screen.put(legs, x + body.width * left, y, wide=-1 if left else 1)


def _draw_flames(
    screen: SpriteTarget,
    now: FrameContext,
    body: Body,
    jets: Thrusters,
    nozzles: Nozzles,
    at: Placing,
    lean: float,
) -> None:
    for name, (x, y), (dx, dy), power in firing_jets(body, jets, nozzles):
        waver = 0.13 * sin(now.seconds * 61 + x) + 0.09 * sin(now.seconds * 97 + 2 * x)
        flicker = 1 + waver if screen.settings.flashes else 1.0
        size = FLAME_SIZES[name] * (0.4 + 0.6 * power)
        screen.put(halo("#ff9a3c", 15), *at(x + 5 * dx, y + 5 * dy), alpha=0.5 * size * flicker)
        angle = atan2(dy, dx) - pi / 2 + lean
        screen.put(crafts.flame(), *at(x, y), angle=angle, wide=size, tall=size * flicker)


def _draw_walking_legs(
    screen: SpriteTarget, now: FrameContext, body: Body, look: Look, patrol: Patrol
) -> None:
    """Each swings from its top, against the one before."""
    (x, y), side = now.place(body), -1 if body.faces_left else 1
    for number, shape in enumerate(shape for shape in look.shapes if shape.part == "legs"):
        left, top, right, _ = extent(shape.outline)
        hip = x + body.width / 2 + side * (left + right - body.width) / 2
        swing = leg_swing(patrol, body) * (-1) ** number
        screen.put(crafts.limb(shape, now.theme), hip, y + top, angle=swing, wide=side)


def _draw_door(screen: SpriteTarget, now: FrameContext, body: Body, look: Look, door: Door) -> None:
    """Pressed together against one side, as its mask is."""
    (x, y), shut = now.place(body), 1 - door.gap
    x += body.width * door.gap * (door.way == "right")
    y += body.height * door.gap * (door.way == "down")
    wide, tall = (1.0, shut) if door.way in ("up", "down") else (shut, 1.0)
    for picture in (crafts.legs(look.shapes, now.theme), crafts.hull(look.shapes, now.theme)):
        screen.put(picture, x, y, wide=wide, tall=tall)


def _aboard(now: FrameContext, craft: Entity) -> Passenger | None:
    riders = now.world.query(Rider, Riding)
    return next((now.passenger(r) for _, (r, riding) in riders if riding.craft == craft), None)
