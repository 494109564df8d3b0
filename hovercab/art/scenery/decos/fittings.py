"""What is fixed to a wall. The origin is the middle of its lower edge."""

from __future__ import annotations

from math import cos, sin, tau
from random import Random

from hovercab.art import skia
from hovercab.art.brush import LAMPLIGHT, Brush, downward, spaced
from hovercab.art.scenery.decos.outdoors import LEAVES
from hovercab.art.scenery.decos.street import CLOTHS, IRON, LINEN, RED

PAINTS = ("#2f7f7a", "#b8433c", "#3f5fa0", "#4f8748")
SOOT = "#231d2b"


def _arch(width: float, height: float) -> skia.Path:
    r = width / 2
    path = (
        skia.Path().moveTo(-r, 0).arcTo(skia.Rect(-r, -height, r, width - height), 180, 180, False)
    )
    return path.lineTo(r, 0)


def door(brush: Brush, dice: Random) -> None:
    brush.path(LINEN, _arch(14, 22))
    brush.path(dice.choice(PAINTS), _arch(10.5, 20.2))
    with brush.moved(0, -14.5):
        brush.shining.path(LAMPLIGHT, _arch(8, 4.5), 0.85)
    for x in (-3.8, 0.6):
        brush.box(SOOT, x, -12, 3.2, 10, 0.25)


def shop(brush: Brush, dice: Random) -> None:
    paint = dice.choice(PAINTS)
    brush.box(paint, -19, -22, 38, 22)
    brush.box(downward(-19, -4, "#a8623c", LAMPLIGHT), -17, -19, 34, 15)
    for x in spaced(-15, 15, 4):
        brush.pill(dice.choice(CLOTHS), x, -4 - (height := dice.uniform(2.5, 6)), 2.8, height)
    for x in (-6.5, 5.5):
        brush.box(paint, x, -19, 1, 15)
    for n in range(10):
        colour, x = (paint, LINEN)[n % 2], n * 4.2 - 21
        brush.poly(colour, (x * 0.9, -25), (x * 0.9 + 3.8, -25), (x + 4.2, -18), (x, -18))
        brush.oval(colour, x + 2.1, -18, 2.1, 1.8)


def window(brush: Brush, dice: Random) -> None:
    paint = dice.choice(PAINTS)
    for x in (-8.2, 4.8):
        brush.box(paint, x, -12, 3.4, 12)
    brush.box(LINEN, -4.8, -12.8, 9.6, 12.8)
    brush.box(downward(-12, 0, "#c9793f", LAMPLIGHT), -3.8, -11.8, 7.6, 11.2)
    brush.box(SOOT, -0.3, -11.8, 0.6, 11.2, 0.7)
    brush.box(SOOT, -3.8, -7.5, 7.6, 0.6, 0.7)
    brush.box(LINEN, -6, -0.6, 12, 1.4)
    brush.box(SOOT, -5.5, 0.8, 11, 1, 0.3)


def clock(brush: Brush, dice: Random) -> None:
    brush.disc(IRON, 0, -12, 12)
    brush.shining.disc("#f6e9c8", 0, -12, 10.3)
    for hour in range(12):
        dx, dy = cos(hour * tau / 12), sin(hour * tau / 12)
        brush.line(SOOT, 0.6, (8 * dx, 8 * dy - 12), (9.2 * dx, 9.2 * dy - 12))
    brush.line(SOOT, 1.1, (-4, -14.5), (0, -12), (5, -17.5))


def porthole(brush: Brush, dice: Random) -> None:
    brush.disc(LINEN, 0, -3.4, 3.4)
    brush.shining.disc("#f5b867", 0, -3.4, 2.3)


def lifebuoy(brush: Brush, dice: Random) -> None:
    brush.ring(LINEN, 2.2, 0, -5, 3.8)
    for dx, dy in ((2.7, 2.7), (-2.7, 2.7), (2.7, -2.7), (-2.7, -2.7)):
        brush.disc(RED, dx, dy - 5, 1.3)


def ivy(brush: Brush, dice: Random) -> None:
    for _ in range(90):
        rise = dice.random() ** 1.4
        x = dice.uniform(-11, 11) * (1 - rise * 0.7) + 3 * sin(rise * 7)
        brush.oval(dice.choice(LEAVES), x, -rise * 46, 1.9, 1.4)


def fan(brush: Brush, dice: Random) -> None:
    brush.disc("#9aa6b8", 0, -13, 13)
    brush.disc(SOOT, 0, -13, 11.3)


def furnace(brush: Brush, dice: Random) -> None:
    brush.path(SOOT, _arch(30, 27))
    brush.path(downward(-24, 0, "#8f2620", "#f2693b", "#ffc46b"), _arch(24, 24))
    for x in range(-8, 9, 4):
        brush.box(SOOT, x - 0.5, -25, 1, 25)


def ladder(brush: Brush, dice: Random) -> None:
    for x in (-2.5, 2.5):
        brush.line(IRON, 0.8, (x, 0), (x, -32))
    for y in range(-30, 0, 4):
        brush.line(IRON, 0.7, (-2.5, y), (2.5, y))
