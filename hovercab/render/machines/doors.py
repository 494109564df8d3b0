"""Doors, which roll away to one side."""

from __future__ import annotations

from math import pi

from components.base import Entity
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look
from components.machines import Door
from components.places import Scenery
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.images import animated
from hovercab.art.pen import box, clipped, gradient, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites import crafts
from hovercab.art.style import INK, RED, WHITE, YELLOW, stripes
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.things import LARGEST, look_of
from systems.world import World


class DrawDoors(RenderSystem):
    """A door shrinks as its mask does. Dots show where one that is not shut will be again."""

    serves = Door
    is_slow = True

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, (door,) in world.query(Door):
            if _only_stops(world, thing):
                continue
            appearance = canvas.appearance(thing)
            appearance.figure = _draw_shapes if look_of(world, thing).shapes else _draw_shutter
            appearance.lit, appearance.thorns = False, 1 - door.gap

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, door) in world.query(Body, Door):
            if door.gap and not _only_stops(world, thing):
                x, y = canvas.middle(body)
                upright = door.way in ("up", "down")
                dx, dy = (0, body.height / 2) if upright else (body.width / 2, 0)
                shutting = door.open == door.turned
                canvas.dots((x - dx, y - dy), (x + dx, y + dy), RED if shutting else WHITE, 0.7)


def _only_stops(world: World, thing: Entity) -> bool:
    """Whether it is a machine that its Door turns off, and that is in nobody's way."""
    is_solid = world.find(thing, Scenery) or world.find(thing, Deadly)
    return not is_solid and (world.has_role(thing, "region") or world.has_role(thing, "sends"))


def _draw_shapes(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    """Pressed together against one side, as its mask is."""
    door = world.get(thing, Door)
    (x, y), shut = canvas.place(body), 1 - door.gap
    x += body.width * door.gap * (door.way == "right")
    y += body.height * door.gap * (door.way == "down")
    wide, tall = (1.0, shut) if door.way in ("up", "down") else (shut, 1.0)
    shapes = animated(look.shapes, canvas.seconds)
    for picture in (crafts.legs(shapes, canvas.theme), crafts.hull(shapes, canvas.theme)):
        canvas.sprite(picture, x, y, wide=wide, tall=tall)


def _draw_shutter(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    door = world.get(thing, Door)
    if door.gap == 1:
        return
    (x, y), upright = canvas.place(body), door.way in ("up", "down")
    across, along = (body.width, body.height) if upright else (body.height, body.width)
    x, y, angle = {
        "up": (x, y, 0),
        "right": (x + body.width, y, pi / 2),
        "down": (x + body.width, y + body.height, pi),
        "left": (x, y + body.height, -pi / 2),
    }[door.way]
    width, length = min(across, LARGEST), min(along, LARGEST)
    wide, tall = across / width, along / length * (1 - door.gap)
    canvas.sprite(shutter(width, length), x, y, angle=angle, wide=wide, tall=tall)


@sprite
def shutter(paper: skia.Canvas, width: float, length: float) -> Edges:
    """A door that hangs from the corner that is its origin."""
    whole = box(0, 0, width, length)
    with clipped(paper, whole):
        steel = (0, "#59637c", 1), (0.3, "#c3cbda", 1), (1, "#667089", 1)
        paper.drawPaint(gradient((0, 0), (width, 0), *steel))
        for y in range(5, int(length) - 6, 5):
            paper.drawLine(0, y, width, y, stroke(INK, 0.7, 0.6))
            paper.drawLine(0, y + 0.8, width, y + 0.8, stroke(WHITE, 0.4, 0.45))
        stripes(paper, box(0, length - 7, width, 7), YELLOW, INK, 4)
    paper.drawPath(whole, stroke(INK, 0.9))
    return -1, -1, width + 1, length + 1
