"""A thing made of a blueprint's shapes, its flames and its shield."""

from __future__ import annotations

from collections.abc import Sequence

from components.shapes import Shape
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import blurred, clipped, fill, gradient, path_of, polygon, radial, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.people import paint_figure
from hovercab.art.sprites.shapes import MARGIN, edges_of, opacity, paint_shape
from hovercab.art.style import CYAN, INK, WHITE
from hovercab.loading.looks.themes import Theme
from hovercab.loading.passengers import Passenger

FLAME_LENGTH = 17.0
TALLEST_ICON = 0.65  # of its width
SEATED_SCALE = 0.72


@sprite
def hull(
    canvas: skia.Canvas, shapes: tuple[Shape, ...], theme: Theme, *seats: tuple[Passenger, ...]
) -> Edges:
    """All but the legs. Each window shows those in a seat. Its origin is the Body's corner."""
    body = [shape for shape in shapes if shape.part != "legs"]
    faces = iter(seats)
    _paint_outline(canvas, body)
    for shape in body:
        paint_shape(canvas, shape, theme, light=0.6 if shape.solid else 0.4)
        if shape.part == "window":
            _paint_window(canvas, shape, theme, next(faces, ()))
    return edges_of(body)


@sprite
def icon(canvas: skia.Canvas, shapes: tuple[Shape, ...], theme: Theme, width: float) -> Edges:
    """A small hull. Its origin is the middle of its left end."""
    whole = hull(shapes, theme)
    scale = min(width / whole.width, TALLEST_ICON * width / whole.height)
    canvas.translate((width - scale * whole.width) / 2, 0)
    canvas.scale(scale, scale)
    canvas.translate(-whole.edges[0], -whole.edges[1] - whole.height / 2)
    canvas.drawPicture(whole.picture)
    return 0, -whole.height * scale / 2, width, whole.height * scale / 2


@sprite
def legs(canvas: skia.Canvas, shapes: tuple[Shape, ...], theme: Theme) -> Edges:
    """Fully out. Its origin is the Body's corner."""
    parts = [shape for shape in shapes if shape.part == "legs"]
    _paint_outline(canvas, parts)
    for shape in parts:
        paint_shape(canvas, shape, theme)
    return edges_of(parts)


@sprite
def limb(canvas: skia.Canvas, shape: Shape, theme: Theme) -> Edges:
    """One leg. Its origin is the middle of its top."""
    left, top, right, bottom = edges_of([shape])
    half = (right - left) / 2
    canvas.translate(-left - half, -top - MARGIN)
    _paint_outline(canvas, [shape])
    paint_shape(canvas, shape, theme)
    return -half, -MARGIN, half, bottom - top - MARGIN


@sprite
def decor(canvas: skia.Canvas, shapes: tuple[Shape, ...], theme: Theme) -> Edges:
    """Flat and without a line, so that nobody takes it for solid."""
    for shape in shapes:
        paint_shape(canvas, shape, theme, light=0)
    return edges_of(shapes)


@sprite
def flame(canvas: skia.Canvas) -> Edges:
    """It blows down from its origin."""
    canvas.drawPath(_tongue(3.6, FLAME_LENGTH), blurred(fill("#ff5a14", 0.6), 1.2))
    for half_width, share, root, tip in (
        (2.9, 1.0, "#ffb02e", "#ff4a14"),
        (2.0, 0.7, "#fff3a8", "#ffc93c"),
        (1.2, 0.4, "#9fe6ff", WHITE),
    ):
        length = FLAME_LENGTH * share
        paint = gradient((0, 0), (0, length), (0, root, 1), (0.65, tip, 0.95), (1, tip, 0.4))
        canvas.drawPath(_tongue(half_width, length), paint)
    return -7, -3, 7, FLAME_LENGTH + 3


@sprite
def shield(canvas: skia.Canvas, width: float, height: float) -> Edges:
    """A bubble around a box whose middle is its origin."""
    rx, ry = width * 0.62 + 2, height * 0.7 + 3
    canvas.save()
    canvas.scale(1, ry / rx)
    canvas.drawCircle(0, 0, rx, radial((0, 0), rx, (0.7, CYAN, 0), (1, CYAN, 0.45)))
    canvas.restore()
    canvas.drawOval(skia.Rect(-rx, -ry, rx, ry), stroke("#c9f6ff", 0.6, 0.9))
    gleam = skia.Rect(2 - rx, 2 - ry, rx - 2, ry - 2)
    canvas.drawArc(gleam, 212, 34, False, stroke(WHITE, 0.9, 0.85))
    return -rx - 1, -ry - 1, rx + 1, ry + 1


def _paint_outline(canvas: skia.Canvas, shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        if opacity(shape) == 1:
            canvas.drawPath(path_of(shape.outline), stroke(INK, 1.0))


def _paint_window(
    canvas: skia.Canvas, shape: Shape, theme: Theme, riders: Sequence[Passenger]
) -> None:
    pane = path_of(shape.outline)
    bounds = pane.getBounds()
    x = bounds.centerX()
    top = bounds.top()
    bottom = bounds.bottom()
    with clipped(canvas, pane):
        gleam = [(x, top), (x + 2, top), (x - 1, bottom), (x - 3, bottom)]
        canvas.drawPath(polygon(gleam), fill(WHITE, 0.45))
        for place, rider in enumerate(riders):
            aside = 0.9 * bounds.width() * ((place + 0.5) / len(riders) - 0.5)
            with skia.AutoCanvasRestore(canvas):
                canvas.translate(x + 1 + aside, bounds.centerY() + 0.4)
                canvas.scale(SEATED_SCALE, SEATED_SCALE)
                canvas.translate(-rider.face[0], -rider.face[1])
                paint_figure(canvas, rider, theme)
    canvas.drawPath(pane, stroke(INK, 0.45, 0.85))


def _tongue(half_width: float, length: float) -> skia.Path:
    path = skia.Path().moveTo(-half_width * 0.6, 0)
    path.cubicTo(-half_width * 1.5, length * 0.25, -half_width * 0.5, length * 0.6, 0, length)
    path.cubicTo(
        half_width * 0.5, length * 0.6, half_width * 1.5, length * 0.25, half_width * 0.6, 0
    )
    path.close()
    return path
