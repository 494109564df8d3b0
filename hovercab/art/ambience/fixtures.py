"""Pictures of made things that move. Those with colours of their own take `colour` as a tint."""

from __future__ import annotations

from math import cos, sin, tau

from hovercab.art import skia
from hovercab.art.brush import Brush, sagging
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, gradient, multiply
from hovercab.art.scenery.decos.machines import ZINC
from hovercab.art.scenery.decos.street import CLOTHS, IRON, LINEN, RED

TEETH = 18


def _tinted(brush: Brush, tint: Colour) -> Brush:
    return Brush(brush.canvas, lambda colour: multiply(colour, tint))


def wheel(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    for tooth in range(TEETH):
        dx, dy = cos(tooth * tau / TEETH), sin(tooth * tau / TEETH)
        inner = 17 if tooth % 3 else 0  # every third goes on as a spoke
        brush.line(colour, 2.8, (dx * inner, dy * inner), (dx * 18.5, dy * 18.5))
    brush.ring(colour, 4.4, 0, 0, 15)
    brush.ring(accent, 0.5, 0, 0, 14.6)
    brush.disc(colour, 0, 0, 4.5)
    brush.disc(accent, 0, 0, 1.5)
    return -20, -20, 20, 20


def blades(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush = _tinted(brush, colour)
    for blade in range(5):
        tips = [(10.5 * cos(a), 10.5 * sin(a)) for a in (blade * tau / 5, blade * tau / 5 + 0.7)]
        brush.poly("#7f8ba0", (0, 0), *tips)
    brush.disc(ZINC, 0, 0, 2.2)
    return -11, -11, 11, 11


def dish(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    """It looks up."""
    brush = _tinted(brush, colour)
    brush.line(ZINC, 0.5, (-8, -6), (0, -15), (8, -6))
    brush.path(ZINC, skia.Path().moveTo(-11, -6).cubicTo(-7, 2.5, 7, 2.5, 11, -6))
    brush.oval(LINEN, 0, -6, 11, 2)
    brush.shining.disc(accent, 0, -15, 1)
    return -11, -16, 11, 1


def satellite(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush.line(colour, 0.4, (-4, 0), (4, 0))
    brush.pill(colour, -1.2, -2, 2.4, 4)
    for x in (-8, -5.2, 2.8, 5.6):
        brush.box(accent, x, -1.4, 2.4, 2.8)
    return -8, -2, 8, 2


def beam(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    paint = gradient((0, 0), (100, 0), (0, colour, 0.45), (0.35, accent, 0.18), (1, accent, 0))
    for spread in (9, 6, 3):
        brush.poly(paint, (0, -1), (100, -spread), (100, spread), (0, 1))
    return 0, -9, 100, 9


def pennant(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    cloth = skia.Path().moveTo(0, -3.7).cubicTo(5, -6, 9, -0.5, 15, -2.5).lineTo(12, 0.5)
    _tinted(brush, colour).path(RED, cloth.lineTo(14, 4).cubicTo(9, 6, 5, 1.5, 0, 3.7))
    return 0, -5, 15, 5


def sock(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush = _tinted(brush, colour)
    brush.line(LINEN, 0.4, (3, -3.2), (0, 0), (3, 3.2))
    for n in range(5):
        x, r = 3 + n * 3.4, 3.2 - n * 0.4
        end = (x + 3.5, 0.4 - r), (x + 3.5, r - 0.4)
        brush.poly(("#f0603a", LINEN)[n % 2], (x, r), (x, -r), *end)
    return 0, -3.5, 20.5, 3.5


def bunting(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush = _tinted(brush, colour)
    rope = sagging((-40, 0), (40, 0), 10, 11)
    brush.line(IRON, 0.4, *rope)
    for n, (x, y) in enumerate(rope[1:-1]):
        brush.poly(CLOTHS[n % len(CLOTHS)], (x - 2.3, y), (x + 2.3, y), (x, y + 5.5))
    return -40, -0.5, 40, 16


def shutter(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    """For a sign, to whose size it is stretched: it dims the letters."""
    brush.box(colour, 0.06, 0.14, 0.88, 0.72)
    return 0, 0, 1, 1
