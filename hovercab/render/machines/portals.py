"""Portals. Twins share a colour and an emblem; ripples run into a way in, and out of a way out."""

from __future__ import annotations

from math import atan2, cos, dist, sin, tau

from msgspec import field

from components.base import Effect, Entity
from components.flight import Body
from components.looks import Look
from components.machines import Portal, Stopped
from components.shapes import WAYS
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface import marks
from hovercab.art.pen import Colour, blurred, mix, radial, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.specks import halo
from hovercab.art.style import INK, WHITE
from hovercab.render.camera import Camera
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.machines.emblems import all_with, colour_of, emblem
from hovercab.render.system import RenderSystem
from hovercab.render.things.shaped import draw_shaped
from hovercab.render.things.things import are_solid, draw_nothing, look_of
from systems.shared.boxes import centre
from systems.world import World

RIPPLES = 3
SPARKS = 3
LARGEST = 400
NEAR = 400.0  # the scenery behind a portal is painted once the craft is this near to it


class PortalEmblems(Effect):
    """On a player: each portal's emblem, which stays the same all through a flight."""

    numbers: dict[Entity, int] = field(default_factory=dict)


class DrawPortals(RenderSystem):
    """A portal is a vortex, in front of its own shapes. The camera is told where it leads."""

    serves = Portal
    replaces_box = True
    alike_in_panes = True
    is_slow = True

    def update(self, world: World, frame: FrameContext) -> None:
        camera = frame.own(world, Camera)
        if camera.corner:
            craft = centre(world.get(frame.craft, Body))
            twins = [
                portal.twin
                for _, (body, portal) in world.query(Body, Portal)
                if portal.twin is not None and dist(centre(body), craft) < NEAR
            ]
            camera.exits += tuple(twins[:2])

    def prepare(self, world: World, canvas: Canvas) -> None:
        super().prepare(world, canvas)
        for thing, (look, _) in world.query(Look, Portal):
            if look.shapes:
                canvas.appearance(thing).figure = draw_nothing

    def draw(self, world: World, canvas: Canvas) -> None:
        emblems = canvas.own(world, PortalEmblems)
        for thing, (body, portal) in world.query(Body, Portal):
            if are_solid((look := look_of(world, thing)).shapes):
                draw_shaped(world, canvas, thing, body, look)
            if thing not in emblems.numbers:
                emblems.numbers = numbered(all_with(world, Portal)) | emblems.numbers
            is_a_way_in = portal.twin is not None and not world.find(thing, Stopped)
            _draw_vortex(canvas, body, portal, emblems.numbers[thing], is_a_way_in)


def numbered(portals: dict[Entity, Portal]) -> dict[Entity, int]:
    """All that lead to one another get one number."""
    group = {thing: thing for thing in portals}
    for thing, portal in portals.items():
        if portal.twin in group:
            gone, kept = group[portal.twin], group[thing]
            group = {one: kept if first == gone else first for one, first in group.items()}
    firsts = list(dict.fromkeys(group.values()))
    # From the other end of the list, so that a portal seldom looks like a switch.
    return {thing: -1 - firsts.index(first) for thing, first in group.items()}


def _draw_vortex(
    canvas: Canvas, body: Body, portal: Portal, number: int, is_a_way_in: bool
) -> None:
    x, y = canvas.middle(body)
    width, height = (min(max(side, 4), LARGEST) for side in (body.width, body.height))
    wide = body.width / width
    tall = body.height / height
    colour = colour_of(number)
    picture = vortex(width, height, colour)
    canvas.sprite(picture, x, y, wide=wide, tall=tall, alpha=1 if is_a_way_in else 0.6)
    for wave in range(RIPPLES):
        age = (canvas.seconds * 0.6 + wave / RIPPLES) % 1
        size = 1 - age if is_a_way_in else age
        ring = ripple(width, height, colour)
        canvas.sprite(ring, x, y, wide=wide * size, tall=tall * size, alpha=0.8 * size)
    for spark in range(SPARKS * is_a_way_in):
        turn = canvas.seconds * 2.2 + tau * spark / SPARKS
        canvas.sprite(
            halo(WHITE, 4), x + body.width / 2 * cos(turn), y + body.height / 2 * sin(turn)
        )
    canvas.sprite(emblem(number, True), x, y)
    if portal.aim != "same":
        dx, dy = WAYS[portal.aim]
        for chevron in range(2):
            age = (canvas.seconds * 0.9 + chevron / 2) % 1
            out = 4 + 14 * age
            at = x + dx * (body.width / 2 + out), y + dy * (body.height / 2 + out)
            canvas.sprite(marks.chevron(), *at, angle=atan2(dy, dx), alpha=sin(age * tau / 2))


@sprite
def vortex(paper: skia.Canvas, width: float, height: float, colour: Colour) -> Edges:
    """An oval that fills a box around its origin."""
    rx, ry = width / 2, height / 2
    rim = skia.Rect(-rx, -ry, rx, ry)
    paper.drawOval(rim, blurred(stroke(colour, 5, 0.8), 3))
    paper.save()
    paper.scale(1, ry / rx)
    stops = (0, "#0a0820", 0.96), (0.55, mix(colour, "#140a30", 0.72), 0.94), (1, colour, 0.92)
    paper.drawCircle(0, 0, rx, radial((0, 0), rx, *stops))
    paper.restore()
    for paint, line in ((mix(colour, INK, 0.6), 3.2), (colour, 2.2), (WHITE, 0.7)):
        paper.drawOval(rim, stroke(paint, line))
    return -rx - 10, -ry - 10, rx + 10, ry + 10


@sprite
def ripple(paper: skia.Canvas, width: float, height: float, colour: Colour) -> Edges:
    rx, ry = width / 2, height / 2
    paper.drawOval(skia.Rect(-rx, -ry, rx, ry), stroke(mix(colour, WHITE, 0.5), 1.1))
    return -rx - 1, -ry - 1, rx + 1, ry + 1
