"""Passengers, in parts, so that their limbs can turn."""

from __future__ import annotations

from components.shapes import Picture, Shape
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, box, fill, path_of, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.shapes import edges_of, paint_shape
from hovercab.art.style import INK, lit
from hovercab.loading.looks.themes import Theme
from hovercab.loading.passengers import FEET, Passenger

LEG_LENGTH = 5.0
ARM_LENGTH = 4.6
LINE = 0.9


def paint_figure(
    canvas: skia.Canvas, passenger: Passenger, theme: Theme, pose: tuple[Shape, ...] = ()
) -> None:
    """On the passengers' grid, with one dark line around the whole. A `pose` is a later frame."""
    for shape in passenger.shapes:
        if not isinstance(shape.outline, Picture):
            canvas.drawPath(path_of(shape.outline), stroke(INK, LINE))
    for shape in pose or passenger.shapes:
        paint_shape(canvas, shape, theme, light=0.5)


@sprite
def figure(
    canvas: skia.Canvas, passenger: Passenger, theme: Theme, pose: tuple[Shape, ...] = ()
) -> Edges:
    """Its origin is between the feet."""
    x, y = FEET
    canvas.translate(-x, -y)
    paint_figure(canvas, passenger, theme, pose)
    left, top, right, bottom = edges_of(passenger.shapes)
    return left - x, top - y, right - x, bottom - y


@sprite
def leg(canvas: skia.Canvas, colour: Colour) -> Edges:
    """It hangs from its origin."""
    trouser, shoe = box(-0.85, -0.6, 1.7, LEG_LENGTH, 0.6), box(-0.9, LEG_LENGTH - 1.3, 2.6, 1, 0.5)
    for path in (trouser, shoe):
        canvas.drawPath(path, stroke(INK, LINE))
    canvas.drawPath(trouser, lit(trouser, colour, 0.5))
    canvas.drawPath(shoe, fill("#4b4452"))
    return -2, -2, 3, LEG_LENGTH + 1


@sprite
def arm(canvas: skia.Canvas, sleeve: Colour, hand: Colour) -> Edges:
    """It hangs from its origin."""
    canvas.drawLine(0, 0.4, 0, ARM_LENGTH, stroke(INK, 1.4 + LINE * 0.8))
    canvas.drawLine(0, 0, 0, ARM_LENGTH - 1, stroke(sleeve, 1.5))
    canvas.drawCircle(0, ARM_LENGTH - 0.1, 0.9, fill(hand))
    return -2, -2, 2, ARM_LENGTH + 2
