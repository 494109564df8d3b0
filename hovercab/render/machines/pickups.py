"""Pickups, which glow to show that they are there for the taking."""

from __future__ import annotations

from math import cos, pi, sin

from components.base import Entity
from components.flight import Body
from components.looks import Look
from components.machines import Pickup
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import polygon
from hovercab.art.sprite import sprite
from hovercab.art.style import CYAN, PAPER, inked
from hovercab.render.canvas import Canvas, glow
from hovercab.render.system import RenderSystem
from hovercab.render.things.things import look_of
from systems.world import World

RADIUS = 7


class DrawPickups(RenderSystem):
    """Sparks circle it. With no shapes of its own, it is a token with a star."""

    serves = Pickup
    is_slow = True

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, _ in world.query(Body, Pickup):
            if not look_of(world, thing).shapes:
                canvas.appearance(thing).figure = _draw_token

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, _) in world.query(Body, Pickup):
            (x, y), out = canvas.middle(body), max(body.width, body.height) / 2 + 4
            if canvas.view.shows(x, y, margin=2 * out):
                canvas.sprite(glow("#fff2b0", 16), x, y, wide=out / 9, tall=out / 9, alpha=0.7)
                for third in range(3):
                    angle = 1.6 * canvas.seconds + thing + third * 2 * pi / 3
                    at = x + out * cos(angle), y + out * sin(angle)
                    canvas.sprite(star(2.2), *at, angle=angle)


def _draw_token(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    wide, tall = body.width / 2 / RADIUS, body.height / 2 / RADIUS
    canvas.sprite(token(), *canvas.middle(body), wide=wide, tall=tall)


@sprite
def token(paper: skia.Canvas) -> Edges:
    inked(paper, skia.Path().addCircle(0, 0, RADIUS), CYAN, 0.7)
    inked(paper, _star(5.2), PAPER, 0.4)
    return -RADIUS - 1, -RADIUS - 1, RADIUS + 1, RADIUS + 1


@sprite
def star(paper: skia.Canvas, radius: float) -> Edges:
    inked(paper, _star(radius), PAPER, 0.2)
    return -radius - 1, -radius - 1, radius + 1, radius + 1


def _star(radius: float) -> skia.Path:
    points = ((radius * (0.45 if n % 2 else 1), n * pi / 5) for n in range(10))
    return polygon([(out * sin(angle), -out * cos(angle)) for out, angle in points])
