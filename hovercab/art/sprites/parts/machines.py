"""Portals, doors, switches and guns, and the emblems that show which belong together."""

from __future__ import annotations

from math import cos, pi, sin

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import (
    Colour,
    blurred,
    box,
    clipped,
    fill,
    gradient,
    mix,
    polygon,
    radial,
    stroke,
)
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, PAPER, RED, WHITE, YELLOW, inked, lit, stripes

# Each has a shape of its own, as well as a colour: its corners, and how deep it is notched.
EMBLEMS: tuple[tuple[Colour, int, float], ...] = (
    ("#ff9a2e", 3, 0.5),
    ("#3cc4ff", 12, 0.95),
    ("#ff6bd0", 5, 0.45),
    ("#b8f03c", 4, 0.7),
    ("#38e8c8", 6, 0.55),
    ("#b08cff", 4, 0.3),
)
DIAL_STEPS = 48


def colour_of(number: int) -> Colour:
    return EMBLEMS[number % len(EMBLEMS)][0]


@sprite
def emblem(canvas: skia.Canvas, number: int, on: bool) -> Edges:
    """On a disc around its origin."""
    colour, points, notch = EMBLEMS[number % len(EMBLEMS)]
    disc = skia.Path().addCircle(0, 0, 5)
    inked(canvas, disc, colour if on else "#2b3145")
    canvas.drawCircle(0, 0, 4.6, stroke(WHITE if on else colour, 0.8))
    size = 2.4 if points > 6 else 3.5
    rays = [(pi * n / points, size * (notch if n % 2 else 1)) for n in range(2 * points)]
    canvas.drawPath(
        polygon([(r * sin(a), -r * cos(a)) for a, r in rays]), fill(INK if on else colour)
    )
    return -6, -6, 6, 6


@sprite
def dial(canvas: skia.Canvas, left: int) -> Edges:
    """The time that is left, in steps of a whole turn, as a ring around an emblem."""
    canvas.drawCircle(0, 0, 7.4, stroke(INK, 3.2, 0.85))
    pen = stroke(WHITE if left > DIAL_STEPS / 4 else RED, 1.8)
    canvas.drawArc(skia.Rect(-7.4, -7.4, 7.4, 7.4), -90, 360 * left / DIAL_STEPS, False, pen)
    return -10, -10, 10, 10


@sprite
def vortex(canvas: skia.Canvas, width: float, height: float, colour: Colour) -> Edges:
    """An oval that fills a box around its origin."""
    rx, ry = width / 2, height / 2
    rim = skia.Rect(-rx, -ry, rx, ry)
    canvas.drawOval(rim, blurred(stroke(colour, 5, 0.8), 3))
    canvas.save()
    canvas.scale(1, ry / rx)
    stops = (0, "#0a0820", 0.96), (0.55, mix(colour, "#140a30", 0.72), 0.94), (1, colour, 0.92)
    canvas.drawCircle(0, 0, rx, radial((0, 0), rx, *stops))
    canvas.restore()
    for paint, line in ((mix(colour, INK, 0.6), 3.2), (colour, 2.2), (WHITE, 0.7)):
        canvas.drawOval(rim, stroke(paint, line))
    return -rx - 10, -ry - 10, rx + 10, ry + 10


@sprite
def ripple(canvas: skia.Canvas, width: float, height: float, colour: Colour) -> Edges:
    rx, ry = width / 2, height / 2
    canvas.drawOval(skia.Rect(-rx, -ry, rx, ry), stroke(mix(colour, WHITE, 0.5), 1.1))
    return -rx - 1, -ry - 1, rx + 1, ry + 1


@sprite
def shutter(canvas: skia.Canvas, width: float, length: float) -> Edges:
    """A door that hangs from the corner that is its origin."""
    whole = box(0, 0, width, length)
    with clipped(canvas, whole):
        steel = (0, "#59637c", 1), (0.3, "#c3cbda", 1), (1, "#667089", 1)
        canvas.drawPaint(gradient((0, 0), (width, 0), *steel))
        for y in range(5, int(length) - 6, 5):
            canvas.drawLine(0, y, width, y, stroke(INK, 0.7, 0.6))
            canvas.drawLine(0, y + 0.8, width, y + 0.8, stroke(WHITE, 0.4, 0.45))
        stripes(canvas, box(0, length - 7, width, 7), YELLOW, INK, 4)
    canvas.drawPath(whole, stroke(INK, 0.9))
    return -1, -1, width + 1, length + 1


@sprite
def treadle(canvas: skia.Canvas, width: float, colour: Colour, on: bool) -> Edges:
    """The top of a deck that is a switch, from its corner."""
    canvas.drawPath(box(0, 0, width, 5), fill(INK))
    plate = box(3.6, 0.4, width - 7.2, 3.8, 1)
    canvas.drawPath(plate, lit(plate, mix(colour, WHITE, 0.45) if on else colour))
    for x in range(8, int(width) - 6, 7):
        mark = skia.Path().moveTo(x - 1.6, 1.5).lineTo(x, 3).lineTo(x + 1.6, 1.5)
        canvas.drawPath(mark, stroke(INK, 0.7, 0.6))
    for end in (0.4, width - 3.2):
        canvas.drawPath(box(end, 0.4, 2.8, 4.2, 0.6), fill("#aab3c4"))
    return 0, 0, width, 5


@sprite
def turret(canvas: skia.Canvas) -> Edges:
    """It turns about its origin, and points right."""
    inked(canvas, box(2, -3, 11, 6, 1), "#667089")
    muzzle = box(10.5, -4, 3.6, 8, 1)
    canvas.drawPath(muzzle, stroke(INK, 1))
    stripes(canvas, muzzle, RED, PAPER, 2.6)
    canvas.drawCircle(0, 0, 7.4, fill(INK))
    canvas.drawCircle(0, 0, 6.9, radial((0, 0), 6.9, (0.4, "#c3cbda", 1), (1, "#59637c", 1)))
    canvas.drawCircle(0, 0, 3.2, fill(INK))
    canvas.drawCircle(0, 0, 2.5, radial((0, 0), 2.5, (0, YELLOW, 1), (0.6, RED, 1)))
    return -8, -8, 15, 8


@sprite
def strand(canvas: skia.Canvas, colour: Colour, thickness: float) -> Edges:
    """A piece of line, 8 long, to the right of its origin."""
    canvas.drawPath(box(0, -thickness / 2, 8, thickness), fill(colour))
    return 0, -1, 8, 1


@sprite
def ring(canvas: skia.Canvas) -> Edges:
    """What a cable is hooked into. It stands on its origin."""
    canvas.drawCircle(0, -1, 2, stroke(INK, 2))
    canvas.drawCircle(0, -1, 2, stroke("#ffd45e", 1))
    return -4, -5, 4, 3


@sprite
def dot(canvas: skia.Canvas, colour: Colour) -> Edges:
    canvas.drawCircle(0, 0, 1.4, fill(INK, 0.35))
    canvas.drawCircle(0, 0, 0.9, fill(colour))
    return -2, -2, 2, 2


@sprite
def padlock(canvas: skia.Canvas) -> Edges:
    """Around its origin."""
    shackle = box(-3, -6, 6, 9, 3)
    canvas.drawPath(shackle, stroke(INK, 2.6))
    canvas.drawPath(shackle, stroke("#e3e9f4", 1.4))
    inked(canvas, box(-5, -2, 10, 8, 1.4), YELLOW)
    canvas.drawCircle(0, 1.2, 1.2, fill(INK))
    canvas.drawLine(0, 1.5, 0, 3.8, stroke(INK, 1))
    return -6, -8, 6, 7
