"""What a touch would do. Each lies behind a thing, from its Body's corner."""

from __future__ import annotations

from collections.abc import Iterator

from components.shapes import Box, Shape
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, clipped, fill, path_of, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.shapes import edges_of
from hovercab.art.style import CYAN, INK, RED, WHITE

ROOM = 7.0
SAFE_TOP = 0.4  # of the height of what can be landed on
MOST_TEETH = 600  # of one shape


def capsule(width: float, height: float) -> tuple[Shape, ...]:
    """Stands in for the shapes of a figure that has none."""
    radius = min(width, height, 24) / 2
    outline = Box(x=0, y=0, width=width, height=height, radius=radius)
    return (Shape(outline=outline, paint=RED),)


@sprite
def thorns(canvas: skia.Canvas, shapes: tuple[Shape, ...], safe_on_top: bool) -> Edges:
    """A red saw's edge."""
    paths = _solid_paths(shapes)
    left, top, right, bottom = _edges(shapes)
    width, height = right - left - 2 * ROOM, bottom - top - 2 * ROOM
    size = min(3.2, 1 + min(width, height) / 6)
    start = top + ROOM + SAFE_TOP * height if safe_on_top else top
    with clipped(canvas, box(left, start, right - left, bottom - start)):
        for path in paths:
            canvas.clipPath(path, skia.ClipOp.kDifference, True)
        teeth = [tooth for path in paths for tooth in _teeth(path, size)]
        for paint in (stroke(INK, 0.7, 0.8), fill(RED)):
            for tooth in teeth:
                canvas.drawPath(tooth, paint)
    return left, top, right, bottom


@sprite
def cushion(canvas: skia.Canvas, width: float) -> Edges:
    """A line to land on, around its origin, under two chevrons."""
    half, sign = width / 2, skia.Path()
    sign.moveTo(-half, 0).lineTo(half, 0)
    for y in (-3, -6.2):
        sign.moveTo(-3.2, y - 2.4).lineTo(0, y).lineTo(3.2, y - 2.4)
    canvas.drawPath(sign, stroke(INK, 2.6, 0.8))
    canvas.drawPath(sign, stroke(CYAN, 1.3))
    return -half - 5, -11, half + 5, 2


@sprite
def lit_rim(canvas: skia.Canvas, shapes: tuple[Shape, ...]) -> Edges:
    """It brings a solid thing forward, out of the backdrop."""
    for paint in (stroke(INK, 4), stroke(WHITE, 2.6)):
        for path in _solid_paths(shapes):
            canvas.drawPath(path, paint)
    return _edges(shapes)


def _teeth(path: skia.Path, size: float) -> Iterator[skia.Path]:
    """Diamonds along it, so that one half of each points outward, whichever way it winds."""
    measure = skia.PathMeasure(path, True)
    count = min(round(measure.getLength() / size / 1.4), MOST_TEETH)
    for number in range(count):
        (x, y), (dx, dy) = measure.getPosTan(measure.getLength() * number / count)
        corners = (0.7 * size, 0), (0, size), (-0.7 * size, 0), (0, -size)
        yield polygon([(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in corners])


def _solid_paths(shapes: tuple[Shape, ...]) -> list[skia.Path]:
    return [path_of(shape.outline) for shape in shapes if shape.solid]


def _edges(shapes: tuple[Shape, ...]) -> Edges:
    left, top, right, bottom = edges_of(shapes)
    return left - ROOM, top - ROOM, right + ROOM, bottom + ROOM
