"""Plant and gear. Each stands on the origin. What moves on them is in `content/life.toml`."""

from random import Random

from hovercab.art.brush import LAMPLIGHT, Brush
from hovercab.art.scenery.decos.street import IRON, LINEN, RED, TIMBER

ZINC, BEACON = "#9aa6b8", "#ff5a5a"


def antenna(brush: Brush, dice: Random) -> None:
    brush.line(ZINC, 0.6, (-3, 0), (0, -24), (3, 0), (-2.2, -6), (1.6, -11), (-1, -16))
    brush.line(ZINC, 0.6, (0, -24), (0, -34))
    for y, reach in ((-25, 5), (-29, 3.2)):
        brush.line(ZINC, 0.6, (-reach, y), (reach, y))
    brush.shining.disc(BEACON, 0, -34.5, 1.1)


def dish(brush: Brush, dice: Random) -> None:
    brush.line(ZINC, 1.1, (-4, 0), (0, -11), (4, 0))
    brush.disc(ZINC, 0, -11, 1.8)


def crane(brush: Brush, dice: Random) -> None:
    paint = "#c9824a"
    brush.line(paint, 0.8, (-2.5, 0), (-2.5, -48), (0, -58), (2.5, -48), (2.5, 0))
    brush.line(paint, 0.5, *((2.5 if n % 2 else -2.5, -4 * n) for n in range(13)))
    brush.line(paint, 0.8, (-14, -48), (36, -48), (33, -45), (-14, -45))
    brush.line(paint, 0.5, *((3 * n, -48 if n % 2 else -45) for n in range(12)))
    brush.line(IRON, 0.4, (-13, -48), (0, -58), (27, -48), (27, -28), (25.5, -26.5), (27.5, -25))
    brush.box(IRON, -14, -45, 6, 4)


def pipe(brush: Brush, dice: Random) -> None:
    run = (-9, 0), (-9, -16), (-6, -19), (6, -19), (9, -16), (9, 0)
    brush.line("#6f8794", 3.6, *run)
    with brush.moved(-0.7, -0.7):
        brush.line(LINEN, 0.7, *run, alpha=0.4)
    for x in (-9, 9):
        brush.box(IRON, x - 2.8, -7, 5.6, 1.5)
    brush.line(IRON, 0.8, (0, -20), (0, -24))
    brush.line(RED, 1.2, (-3, -24), (3, -24))


def vent(brush: Brush, dice: Random) -> None:
    brush.box(ZINC, -1.8, -9, 3.6, 9)
    brush.poly(IRON, (-4.5, -9), (0, -13), (4.5, -9))


def flare(brush: Brush, dice: Random) -> None:
    brush.line(ZINC, 0.7, (-2.5, 0), (0, -26), (2.5, 0), (-1.8, -7), (1.3, -13), (-0.7, -19))


def prop(brush: Brush, dice: Random) -> None:
    """The timber frame of a mine's gallery, seen against its far wall."""
    for side in (-1, 1):
        brush.line(TIMBER, 3, (side * 17, 2), (side * 15, -72), alpha=0.5)
        brush.line(TIMBER, 1.8, (side * 14, -42), (side * 5, -53), alpha=0.5)
    brush.line(TIMBER, 3, (-20, -55), (20, -55), alpha=0.5)
    brush.line(IRON, 0.5, (0, -54), (0, -47))
    brush.shining.pill(LAMPLIGHT, -1.4, -47, 2.8, 4)


def cart(brush: Brush, dice: Random) -> None:
    for x in (-4, 0, 4):
        brush.disc("#7fb6cf", x, -9, dice.uniform(2, 3.2))
    brush.poly("#8a6152", (-8, -9.5), (8, -9.5), (6, -2.5), (-6, -2.5))
    brush.box(ZINC, -8.5, -10, 17, 1.1)
    for axle in (-3.6, 3.6):
        brush.disc(IRON, axle, -1.8, 2)
