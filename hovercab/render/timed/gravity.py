"""Which way gravity pulls: a dial in the field, its copy on the screen, and its drone."""

from __future__ import annotations

from math import atan2, hypot

from components.flight import Body
from components.resources import Gravity
from components.shapes import Point
from components.timed import GravityDial
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, fill, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, PALE, PANEL, WHITE, YELLOW, inked
from hovercab.render.canvas import Canvas
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.things.things import look_of
from systems.shared.cycles import WARNING_STEPS, progress
from systems.timed.gradual import changing
from systems.timed.turn_gravity import pull_at
from systems.world import World

RADIUS = 14


class DrawGravityDials(RenderSystem):
    """The needle is gravity. A pale one shows what the dial will have made of it in a second."""

    serves = GravityDial
    replaces_box = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, _) in world.query(Body, GravityDial):
            if not look_of(world, thing).shapes:
                size = min(body.width, body.height) / 2 / RADIUS
                _draw_dial(world, canvas, *canvas.middle(body), size)


class DrawGravityGauge(RenderSystem):
    """The screen has a dial while gravity is not the shift's own, whatever has changed it."""

    def draw(self, world: World, canvas: Canvas) -> None:
        gravity = world.resource(Gravity)
        is_usual = not gravity.sideways and gravity.factor == canvas.shift.gravity
        if not is_usual or world.query(GravityDial):
            x, y = canvas.hud_place(2 * RADIUS + 2, 2 * RADIUS + 4)
            _draw_dial(world, canvas, x + RADIUS + 1, y + RADIUS + 1, 1.0)


class HumGravity(SoundSystem):
    """It drones all over the field while a dial turns."""

    serves = GravityDial

    def sound(self, world: World, mixer: Mixer) -> None:
        if changing(world, GravityDial):
            mixer.hum(mixer.effects.parts["gravity"])


def _draw_dial(world: World, canvas: Canvas, x: float, y: float, size: float) -> None:
    gravity = world.resource(Gravity)
    now = gravity.sideways, gravity.factor
    canvas.sprite(face(), x, y, wide=size, tall=size)
    for colour, (dx, dy), alpha in ((WHITE, _soon(world, now), 0.45), (YELLOW, now, 1.0)):
        length = size * min(1.25, 0.25 + 0.65 * hypot(dx, dy))
        angle = atan2(dy, dx)
        canvas.sprite(needle(colour), x, y, angle=angle, wide=length, tall=length, alpha=alpha)


def _soon(world: World, now: Point) -> Point:
    x, y = now
    for _, (dial,) in world.query(GravityDial):
        origin = dial.origin or now
        then = pull_at(dial, origin, progress(dial, WARNING_STEPS))
        x, y = x + then[0] - origin[0] - dial.added[0], y + then[1] - origin[1] - dial.added[1]
    return x, y


@sprite
def face(paper: skia.Canvas) -> Edges:
    """Around its origin."""
    paper.drawCircle(0, 0, RADIUS, fill(PANEL, 0.85))
    paper.drawCircle(0, 0, RADIUS, stroke(INK, 1.6, 0.6))
    paper.drawCircle(0, 0, RADIUS - 0.4, stroke(PALE, 0.8))
    for hour in range(12):
        paper.drawLine(RADIUS - (2 if hour % 3 else 4), 0, RADIUS - 1, 0, stroke(PALE, 0.6))
        paper.rotate(30)
    return -RADIUS - 1, -RADIUS - 1, RADIUS + 1, RADIUS + 1


@sprite
def needle(paper: skia.Canvas, colour: Colour) -> Edges:
    """An arrow through its origin, to the right."""
    half = [(-8, 1.4), (4, 1.4), (4, 4.6)]
    inked(paper, polygon([*half, (11, 0), *((x, -y) for x, y in reversed(half))]), colour, 0.4)
    return -9, -6, 12, 6
