"""A thing that is made of shapes, with its legs, flames and shield."""

from collections.abc import Callable
from math import atan2, pi, sin

from components.base import Entity
from components.flight import Body, Controls, Gear, Seat, Thrusters
from components.looks import Look, Nozzles
from components.shapes import Point, Shape
from components.states import Shielded, Wreck
from components.units import STEP
from hovercab.art.images import animated
from hovercab.art.sprite import Sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.liveries import repainted
from hovercab.art.sprites.specks import halo
from hovercab.heap import shift_cache
from hovercab.loading.passengers import Passenger
from hovercab.render.canvas import Appearance, Canvas
from systems.shared.jets import firing_jets
from systems.shared.queries import ABOARD
from systems.shared.seats import heads
from systems.world import World

FLAME_SIZES = {"main": 1.0, "side": 0.85, "roof": 0.6}
WRECK_FADING_SECONDS = 1.8
USUAL = Appearance()  # only ever read

Placing = Callable[[float, float], Point]  # from a point of a body to where it is drawn


def draw_shaped(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    appearance = canvas.appearances.get(thing, USUAL)
    if appearance.lean or world.find(thing, Controls):
        _draw_craft(world, canvas, thing, body, look)
    else:
        draw_legs(world, canvas, thing, body, look)
        draw_facing(canvas, crafts.hull(look.shapes, canvas.theme), body)
        for fitting in appearance.fittings:
            draw_facing(canvas, fitting, body)


def _draw_craft(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    appearance = canvas.appearances.get(thing, USUAL)
    (x, y), angle, lean = canvas.place(body), appearance.angle, appearance.lean
    alpha = appearance.alpha
    shapes = repainted(look.shapes, appearance.livery) if appearance.livery else look.shapes
    if wreck := world.find(thing, Wreck):
        age = (world.clock.step - wreck.since) * STEP
        drift = canvas.effects.reaction_to("Crashed", wreck.cause).wreck_drift
        x, y = body.x, body.y + drift * age
        alpha = 1 - age / WRECK_FADING_SECONDS
        if not drift or alpha <= 0:
            return

    def at(across: float, down: float) -> Point:
        across, down = lean((across, down)) if lean else (across, down)
        return x + across, y + down

    jets = world.find(thing, Thrusters)
    if jets and not wreck and (nozzles := world.find(thing, Nozzles)):
        _draw_flames(canvas, body, jets, nozzles, at, angle)

    corner, wide = (body.width, -1) if body.faces_left else (0, 1)
    gear = world.find(thing, Gear)
    if appearance.legs:
        appearance.legs(world, canvas, thing, body, look)
    elif out := gear.position if gear else 1.0:
        legs = crafts.legs(look.shapes, canvas.theme)
        lifted = at(corner, -legs.height * (1 - out))
        canvas.sprite(legs, *lifted, angle=angle, wide=wide, alpha=alpha)
    hull = crafts.hull(
        animated(shapes, canvas.seconds), canvas.theme, *_aboard(world, canvas, thing, look)
    )
    for picture in (hull, *appearance.fittings):
        canvas.sprite(picture, *at(corner, 0), angle=angle, wide=wide, alpha=alpha)

    shield = world.find(thing, Shielded)
    if shield and not wreck and (shield.until is None or canvas.blink(6)):
        bubble = crafts.shield(body.width, body.height)
        pulse = 0.65 + 0.2 * sin(canvas.seconds * 5)
        canvas.sprite(bubble, x + body.width / 2, y + body.height / 2, alpha=pulse)


def draw_legs(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    """Of a thing that stands upright, with no gear to move."""
    if own := canvas.appearances.get(thing, USUAL).legs:
        own(world, canvas, thing, body, look)
    elif _has_legs(look.shapes):
        draw_facing(canvas, crafts.legs(look.shapes, canvas.theme), body)


def draw_facing(canvas: Canvas, picture: Sprite, body: Body, alpha: float = 1.0) -> None:
    """From the body's corner, and mirrored if that faces left."""
    (x, y), left = canvas.place(body), body.faces_left
    canvas.sprite(picture, x + body.width * left, y, wide=-1 if left else 1, alpha=alpha)


@shift_cache(512)
def _has_legs(shapes: tuple[Shape, ...]) -> bool:
    return any(shape.part == "legs" for shape in shapes)


def _draw_flames(
    canvas: Canvas,
    body: Body,
    jets: Thrusters,
    nozzles: Nozzles,
    at: Placing,
    lean: float,
) -> None:
    for name, (x, y), (dx, dy), power in firing_jets(body, jets, nozzles):
        waver = 0.13 * sin(canvas.seconds * 61 + x) + 0.09 * sin(canvas.seconds * 97 + 2 * x)
        flicker = 1 + waver if canvas.settings.flashes else 1.0
        size = FLAME_SIZES[name] * (0.4 + 0.6 * power)
        canvas.sprite(halo("#ff9a3c", 15), *at(x + 5 * dx, y + 5 * dy), alpha=0.5 * size * flicker)
        angle = atan2(dy, dx) - pi / 2 + lean
        canvas.sprite(crafts.flame(), *at(x, y), angle=angle, wide=size, tall=size * flicker)


def _aboard(world: World, canvas: Canvas, craft: Entity, look: Look) -> list[tuple[Passenger, ...]]:
    """By window: one for each seat, and shared where there are too few."""
    people = [
        canvas.passenger(rider)
        for person, (rider, riding) in world[ABOARD]
        if riding.craft == craft
        for _ in range(heads(world, person))
    ]
    if len(people) < 2:
        return [*zip(people)]
    seat = world.find(craft, Seat)
    windows = min(sum(it.part == "window" for it in look.shapes), seat.count if seat else 1)
    return [tuple(people[window::windows]) for window in range(windows)]
