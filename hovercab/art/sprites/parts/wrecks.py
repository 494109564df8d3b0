"""Any picture, the worse for a fight."""

from __future__ import annotations

from math import sqrt
from random import Random

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import atop, blurred, clipped, fill, polygon, radial, stroke
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.style import INK

SOOT, EMBER = "#1d1a22", "#ff7a1e"
MOST_SCARS = 26
JAG = 4.0


@sprite
def scorched(canvas: skia.Canvas, whole: Sprite, damage: float) -> Edges:
    """Damage goes from 0 to 1. More of it adds scars to those that were there."""
    left, top, right, bottom = whole.edges
    dice, size = Random(1), sqrt(whole.width * whole.height) / 11
    canvas.saveLayer(skia.Rect(*whole.edges))
    canvas.drawPicture(whole.picture)
    canvas.drawPaint(atop(fill(SOOT, 0.62 * damage**2)))
    for _ in range(round(MOST_SCARS * damage)):
        x, y = dice.uniform(left, right), dice.uniform(top, bottom)
        reach = size * dice.uniform(1, 1.9)
        soot = radial((x, y), reach, (0.25, SOOT, 0.85), (1, SOOT, 0))
        canvas.drawCircle(x, y, reach, atop(soot))
        crack = skia.Path().moveTo(x, y)
        for _ in range(3):
            crack.rLineTo(size * dice.uniform(-0.7, 0.7), size * dice.uniform(0.2, 0.5))
        canvas.drawPath(crack, atop(stroke(INK, 1.7)))
        canvas.drawPath(crack, atop(stroke(EMBER, 0.6, damage)))
    canvas.restore()
    return whole.edges


@sprite
def broken(canvas: skia.Canvas, whole: Sprite, x: float, y: float, right_half: bool) -> Edges:
    """What lies to one side of a glowing break through a point, which becomes its origin."""
    left, top, right, bottom = whole.edges
    rows = int(whole.height / JAG) + 2
    tear = [(x + JAG * (row * 7 % 3 - 1), top + row * JAG) for row in range(rows)]
    far = right if right_half else left
    canvas.translate(-x, -y)
    canvas.saveLayer(skia.Rect(*whole.edges))
    with clipped(canvas, polygon([(far, top), *tear, (far, tear[-1][1])])):
        canvas.drawPicture(whole.picture)
    edge = skia.Path().addPoly(tear, False)
    canvas.drawPath(edge, atop(blurred(stroke(EMBER, 6), 2)))
    canvas.drawPath(edge, atop(stroke("#ffe36b", 1.2)))
    canvas.restore()
    return left - x, top - y, right - x, bottom - y


@sprite
def smoke(canvas: skia.Canvas) -> Edges:
    """A puff around its origin."""
    for x, y, r, grey in ((-3, 2, 6, "#2b2832"), (3.4, 2, 5.6, "#3a3844"), (0, -2.4, 7, "#55525e")):
        canvas.drawCircle(x, y, r, radial((x, y), r, (0.55, grey, 1), (1, grey, 0)))
    return -10, -10, 10, 10
