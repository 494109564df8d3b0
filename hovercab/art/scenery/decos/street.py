"""What stands on roofs and in streets. Each stands on the origin; strings hang across it.

Cloth and smoke move, so they are in `content/life.toml`.
"""

from random import Random

from hovercab.art.brush import LAMPLIGHT, Brush, sagging

IRON, TIMBER, RED, LINEN = "#454c63", "#9a6c4a", "#d9573f", "#f3ead8"
CLOTHS = (RED, LINEN, "#4f9fc4", "#6db56f", "#e58fb0")


def lamp(brush: Brush, dice: Random) -> None:
    _pole(brush, 23)
    brush.poly(IRON, (-1.8, 0), (-0.6, -6), (0.6, -6), (1.8, 0))
    brush.shining.poly(LAMPLIGHT, (-1.6, -23), (-2.7, -28.5), (2.7, -28.5), (1.6, -23))
    brush.poly(IRON, (-3.6, -28.3), (0, -31.5), (3.6, -28.3))


def _pole(brush: Brush, height: float) -> None:
    """Dark and light, so that it shows on any sky."""
    brush.line(IRON, 1.1, (0, 0), (0, -height))
    brush.line(LINEN, 0.45, (-0.2, 0), (-0.2, -height))
    brush.disc(LINEN, 0, -height, 1)


def flag(brush: Brush, dice: Random) -> None:
    _pole(brush, 26)


def windsock(brush: Brush, dice: Random) -> None:
    _pole(brush, 22)


def tank(brush: Brush, dice: Random) -> None:
    brush.line(IRON, 0.9, (-7, 0), (-6, -10), (7, 0), (6, -10), (-7, 0))
    brush.box(TIMBER, -8, -25, 16, 15)
    brush.box(LINEN, -6, -25, 3, 15, 0.25)
    for y in (-22, -17, -12.5):
        brush.box(IRON, -8, y, 16, 0.6)
    brush.poly(IRON, (-9.5, -25), (0, -31), (9.5, -25))


def chimney(brush: Brush, dice: Random) -> None:
    brush.box("#a8604a", -3.5, -17, 7, 17)
    brush.box(IRON, 1.2, -17, 2.3, 17, 0.3)
    brush.box(LINEN, -4.5, -18, 9, 2)
    brush.box(TIMBER, -1.5, -22, 3, 4)


def fence(brush: Brush, dice: Random) -> None:
    for x in range(-15, 16, 5):
        brush.line(IRON, 0.6, (x, 0), (x, -7))
    for y in (-7, -4):
        brush.line(IRON, 0.6, (-15, y), (15, y))


def parasol(brush: Brush, dice: Random) -> None:
    brush.line(IRON, 0.7, (0, 0), (0, -17))
    brush.line(IRON, 0.9, (-4.5, -6), (4.5, -6))
    for n in range(4):
        brush.poly((RED, LINEN)[n % 2], (0, -20), (n * 5 - 10, -14), (n * 5 - 5, -14))


def washing(brush: Brush, dice: Random) -> None:
    rope = sagging((-16, -14), (16, -14), 2.5, 4)
    brush.line(IRON, 0.5, (-16, 0), *rope, (16, 0))
    for x, y in rope[1:-1]:
        brush.box(dice.choice(CLOTHS), x - 2.2, y, 4.4, dice.uniform(4, 7))


def bunting(brush: Brush, dice: Random) -> None:
    for x in (-40, 40):
        brush.ring(IRON, 0.6, x, 0, 1)


def lanterns(brush: Brush, dice: Random) -> None:
    rope = sagging((-36, 0), (36, 0), 8, 6)
    brush.line(IRON, 0.4, *rope)
    for x, y in rope[1:-1]:
        brush.shining.oval(dice.choice(("#f2594b", "#f58a4b")), x, y + 3, 2.4, 2.9)
        brush.shining.oval(LAMPLIGHT, x, y + 3, 1, 2.2, 0.8)


def buoy(brush: Brush, dice: Random) -> None:
    brush.line(RED, 0.9, (-3, -3), (0.6, -14), (3.4, -3))
    brush.box(LINEN, -1.6, -9.5, 4, 2)
    brush.pill(RED, -5, -4, 10, 5)
    brush.shining.disc("#9dffb4", 0.6, -15, 1.2)
