"""What tells how things stand: a throttle, a spirit level, a boss's life and its end."""

from __future__ import annotations

from math import cos, pi, sin

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, box, fill, gradient, polygon, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.style import GREEN, INK, RED, WHITE, YELLOW, inked, lit

THROTTLE_HEIGHT = 30.0
LEVEL_REACH = 9.0
LIFE_WIDTH = 150.0


@sprite
def throttle_case(canvas: skia.Canvas) -> Edges:
    """It stands on its origin."""
    case = box(-2.6, -THROTTLE_HEIGHT - 1.2, 5.2, THROTTLE_HEIGHT + 2.4, 2)
    canvas.drawPath(case, fill(INK, 0.85))
    canvas.drawPath(case, stroke(WHITE, 0.4, 0.5))
    canvas.translate(0, -THROTTLE_HEIGHT - 7)
    canvas.drawCircle(0, 0, 5.4, fill(INK, 0.85))
    flame = (
        skia.Path().moveTo(0.4, -4.4).quadTo(0.6, -2, 2.4, -0.4).cubicTo(4.4, 4.6, -4.6, 5, -2.7, 0)
    )
    flame.lineTo(-1.9, -1.9).lineTo(-1.2, -0.8).quadTo(-1.4, -3, 0.4, -4.4)
    canvas.drawPath(flame, fill("#ff7a1e"))
    canvas.drawOval(skia.Rect(-1.2, 0, 1.2, 3.2), fill("#ffe36b"))
    return -6, -THROTTLE_HEIGHT - 13, 6, 2


@sprite
def throttle_heat(canvas: skia.Canvas) -> Edges:
    heat = gradient((0, 0), (0, -THROTTLE_HEIGHT), (0, "#ff4a14", 1), (1, "#ffe36b", 1))
    canvas.drawPath(box(-1.5, -THROTTLE_HEIGHT, 3, THROTTLE_HEIGHT), heat)
    return -2, -THROTTLE_HEIGHT, 2, 0


@sprite
def throttle_mark(canvas: skia.Canvas) -> Edges:
    """Two notches that point at its origin."""
    canvas.drawLine(-2.4, 0, 2.4, 0, stroke(WHITE, 0.6))
    for _ in range(2):
        canvas.rotate(90)
        inked(canvas, triangle(0, 5.2, 1.9, -2.8), GREEN, 0.35)
        canvas.rotate(90)
    return -6, -3, 6, 3


@sprite
def spirit_level(canvas: skia.Canvas, leeway: float) -> Edges:
    """Around its origin. The lines are as far out as the bubble may be, as a share of its reach."""
    glass = box(-LEVEL_REACH - 2.5, -2.5, 2 * LEVEL_REACH + 5, 5, 2.5)
    canvas.drawPath(glass, fill(INK, 0.85))
    canvas.drawPath(glass, stroke(WHITE, 0.4, 0.5))
    for x in (-1, 1):
        out = x * (leeway * LEVEL_REACH + 1.8)
        canvas.drawLine(out, -2.2, out, 2.2, stroke(WHITE, 0.5))
    return -LEVEL_REACH - 4, -4, LEVEL_REACH + 4, 4


@sprite
def bubble(canvas: skia.Canvas, colour: Colour) -> Edges:
    drop = skia.Path().addCircle(0, 0, 1.7)
    canvas.drawPath(drop, lit(drop, colour))
    return -2, -2, 2, 2


@sprite
def life_meter(canvas: skia.Canvas, left: int, life: int) -> Edges:
    """Its cells start at its origin. There is room for a portrait before them."""
    panel = box(-34, -8, LIFE_WIDTH + 39, 16, 8)
    canvas.drawPath(panel, fill(INK, 0.88))
    canvas.drawPath(panel, stroke(RED, 0.9))
    each = LIFE_WIDTH / life
    for number in range(life):
        cell = box(number * each, -4, each - 2, 8, 3)
        if number < left:
            canvas.drawPath(cell, lit(cell, RED, 1.4))
            canvas.drawPath(box(number * each + 2, -3, each - 6, 1.4, 0.7), fill(WHITE, 0.4))
        else:
            canvas.drawPath(cell, stroke(YELLOW, 0.5, 0.35))
    return -35, -9, LIFE_WIDTH + 6, 9


@sprite
def brackets(canvas: skia.Canvas, width: float, height: float) -> Edges:
    """The corners of a box around its origin, in which something is about to be."""
    corners = skia.Path()
    for x in (-1, 1):
        for y in (-1, 1):
            right, bottom = x * (width / 2 + 2), y * (height / 2 + 2)
            corners.moveTo(right - 5 * x, bottom).lineTo(right, bottom)
            corners.lineTo(right, bottom - 5 * y)
    canvas.drawPath(corners, stroke(INK, 2.6))
    canvas.drawPath(corners, stroke(RED, 1.4))
    return -width / 2 - 4, -height / 2 - 4, width / 2 + 4, height / 2 + 4


@sprite
def ray(canvas: skia.Canvas) -> Edges:
    """It shines to the right from its origin."""
    light = gradient(
        (0, 0), (150, 0), (0, WHITE, 0), (0.1, WHITE, 0.75), (0.5, YELLOW, 0.3), (1, YELLOW, 0)
    )
    canvas.drawPath(polygon([(0, 0), (150, -11), (150, 11)]), light)
    return 0, -11, 150, 11


@sprite
def fireball(canvas: skia.Canvas) -> Edges:
    """Around its origin."""
    for size, colour in ((18, "#e5380e"), (13.5, "#ffa41e"), (8, "#fff6c8")):
        spikes = [
            (pi * n / 9, size * (0.6 if n % 2 else 0.9 + 0.1 * sin(n * size))) for n in range(18)
        ]
        canvas.drawPath(polygon([(r * cos(a), r * sin(a)) for a, r in spikes]), fill(colour))
    return -18, -18, 18, 18
