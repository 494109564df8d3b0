"""What a touch would do: what is deadly has thorns, and what is solid a lit rim."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot

from components.base import Entity
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look
from components.places import Deck, Scenery
from components.shapes import Box, Shape
from components.states import OUT_OF_PLAY
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, clipped, fill, path_of, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.shapes import edges_of
from hovercab.art.style import INK, RED, WHITE
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.shaped import USUAL, draw_facing
from hovercab.render.things.things import OVERHANG, look_of, painted_size
from systems.query import Query
from systems.world import World

NEAR, FAR = 30.0, 130.0  # between these gaps to the craft, a sign fades
FAINTEST = 0.7
ROOM = 7.0
SAFE_TOP = 0.4  # of the height of what can be landed on
MOST_TEETH = 600  # of one shape
SOLID = Query(Body, Look, Scenery, without=(Deadly, Deck))
HARMFUL = Query(Body, Look, Deadly, without=OUT_OF_PLAY)


class DrawRims(RenderSystem):
    """Rims lie behind their things. A box has none, since it wears stripes."""

    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        appearances = canvas.appearances
        for thing, (body, look, _) in world[SOLID]:
            if look.shapes and appearances.get(thing, USUAL).lit:
                draw_facing(canvas, lit_rim(look.shapes), body)
        for thing, (body, look, _) in world[HARMFUL]:
            appearance = appearances.get(thing, USUAL)
            if (look.shapes or appearance.figure) and not appearance.safe_on_top:
                draw_thorns(world, canvas, thing, body)


def draw_thorns(world: World, canvas: Canvas, thing: Entity, body: Body) -> None:
    """They are strongest when the player's craft is near."""
    if (
        body.width
        and body.height
        and canvas.view.shows(body.x, body.y, body.width, body.height, OVERHANG)
    ):
        appearance = canvas.appearances.get(thing, USUAL)
        shapes = look_of(world, thing).shapes or capsule(*painted_size(body))
        alpha = appearance.thorns * _strength(body, world.find(canvas.craft, Body) or body)
        draw_facing(canvas, thorns(shapes, appearance.safe_on_top), body, alpha)


def _strength(body: Body, craft: Body) -> float:
    across = max(body.x - craft.x - craft.width, craft.x - body.x - body.width, 0)
    down = max(body.y - craft.y - craft.height, craft.y - body.y - body.height, 0)
    return max(FAINTEST, min(1.0, 1 - (1 - FAINTEST) * (hypot(across, down) - NEAR) / (FAR - NEAR)))


def capsule(width: float, height: float) -> tuple[Shape, ...]:
    """Stands in for the shapes of a figure that has none."""
    radius = min(width, height, 24) / 2
    outline = Box(x=0, y=0, width=width, height=height, radius=radius)
    return (Shape(outline=outline, paint=RED),)


@sprite
def thorns(paper: skia.Canvas, shapes: tuple[Shape, ...], safe_on_top: bool) -> Edges:
    """A red saw's edge."""
    paths = _solid_paths(shapes)
    left, top, right, bottom = _edges(shapes)
    width, height = right - left - 2 * ROOM, bottom - top - 2 * ROOM
    size = min(3.2, 1 + min(width, height) / 6)
    start = top + ROOM + SAFE_TOP * height if safe_on_top else top
    with clipped(paper, box(left, start, right - left, bottom - start)):
        for path in paths:
            paper.clipPath(path, skia.ClipOp.kDifference, True)
        teeth = [tooth for path in paths for tooth in _teeth(path, size)]
        for paint in (stroke(INK, 0.7, 0.8), fill(RED)):
            for tooth in teeth:
                paper.drawPath(tooth, paint)
    return left, top, right, bottom


@sprite
def lit_rim(paper: skia.Canvas, shapes: tuple[Shape, ...]) -> Edges:
    """It brings a solid thing forward, out of the backdrop."""
    paper.saveLayerAlpha(skia.Rect(*_edges(shapes)), 230)
    for paint in (stroke(INK, 4), stroke(WHITE, 2.6)):
        for path in _solid_paths(shapes):
            paper.drawPath(path, paint)
    paper.restore()
    return _edges(shapes)


def _teeth(path: skia.Path, size: float) -> Iterator[skia.Path]:
    """Diamonds along it, so that one half of each points outward, whichever way it winds."""
    measure = skia.PathMeasure(path, True)
    corners = (0.7 * size, 0), (0, size), (-0.7 * size, 0), (0, -size)
    left, more = MOST_TEETH, True
    while left and more:  # a picture may be in several pieces
        count = min(round(measure.getLength() / size / 1.4), left)
        for number in range(count):
            (x, y), (dx, dy) = measure.getPosTan(measure.getLength() * number / count)
            yield polygon([(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in corners])
        left, more = left - count, measure.nextContour()


def _solid_paths(shapes: tuple[Shape, ...]) -> list[skia.Path]:
    return [path_of(shape.outline) for shape in shapes if shape.solid]


def _edges(shapes: tuple[Shape, ...]) -> Edges:
    left, top, right, bottom = edges_of(shapes)
    return left - ROOM, top - ROOM, right + ROOM, bottom + ROOM
