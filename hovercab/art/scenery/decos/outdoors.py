"""What grows, or is found in the wild. Each stands on the origin."""

from random import Random

from hovercab.art.brush import Brush
from hovercab.art.style import WHITE

BARK = "#6b4a38"
LEAVES = ("#3f7f55", "#5a9f5c", "#8cc46b")  # from shade to sun


def _foliage(brush: Brush, dice: Random, y: float, rx: float, ry: float) -> None:
    for tier, colour in enumerate(LEAVES):
        spread = 1 - tier * 0.22
        for _ in range(16 - 3 * tier):
            dx, dy = (dice.triangular(-1, 1) * spread for _ in range(2))
            radius = ry * dice.uniform(0.35, 0.55) * spread
            brush.disc(colour, dx * rx - tier * rx / 7, y + dy * ry - tier * ry / 5, radius)


def tree(brush: Brush, dice: Random) -> None:
    brush.poly(BARK, (-2.2, 0), (-1, -24), (1, -24), (2.2, 0))
    brush.line(BARK, 1.2, (-6, -22), (0, -12), (7, -24))
    _foliage(brush, dice, -29, 15, 13)


def bush(brush: Brush, dice: Random) -> None:
    brush.oval(LEAVES[0], 0, -2.5, 7, 3)
    _foliage(brush, dice, -4, 8, 4.5)


def grass(brush: Brush, dice: Random) -> None:
    for x in range(-5, 6):
        tip = (x * 1.5 + dice.uniform(-1, 1), -dice.uniform(3, 8))
        brush.poly(dice.choice(LEAVES), (x - 0.7, 0.5), tip, (x + 0.7, 0.5))


def pine(brush: Brush, dice: Random) -> None:
    height = dice.uniform(30, 42)
    brush.box(BARK, -1.2, -8, 2.4, 9)
    for tier in range(4):
        foot, reach = -5 - tier * height / 5, 11 - tier * 2.2
        tip = (0, foot - height * 0.36)
        brush.poly("#2c6158", (-reach, foot), tip, (reach, foot), (0, foot + 1.5))
        brush.poly(
            "#bfe0d8", (-reach, foot), tip, (0.5, foot - 5), (-reach / 2, foot - 2), alpha=0.7
        )


def cactus(brush: Brush, dice: Random) -> None:
    height = dice.uniform(22, 30)
    for colour, width, x in (("#3f7a55", 4.4, 0), ("#79ad68", 1.2, -0.9)):
        brush.line(colour, width, (x, -1), (x, -height))
        brush.line(colour, width * 0.75, (x, -9), (x - 6, -10), (x - 6.5, -18))
        brush.line(colour, width * 0.75, (x + 2, -13), (x + 6, -14), (x + 6.5, -21))
    brush.disc("#f2748c", 0.6, -height - 2, 1.2)


def crystal(brush: Brush, dice: Random) -> None:
    deep, bright = dice.choice((("#3a8fd0", "#9df0ff"), ("#7a5ad6", "#d9b8ff")))
    for lean, length in ((-0.75, 9), (0.7, 10), (-0.3, 14), (0.2, 18)):
        foot, tip = lean * 4, (lean * (length + 4), -length)
        x, y = foot + lean * length * 0.75, -length * 0.75
        brush.shining.poly(
            deep, (foot - 1.5, 1), (x - 2.2, y), tip, (x + 2.2, y), (foot + 1.5, 1), alpha=0.8
        )
        brush.shining.poly(bright, (foot - 1.5, 1), (x - 2.2, y), tip, (foot, 1), alpha=0.7)


def snowman(brush: Brush, dice: Random) -> None:
    for y, radius in ((-4, 5), (-11, 3.6)):
        brush.disc("#a9c4e4", 0, y, radius)
        brush.disc(WHITE, -0.6, y - 0.5, radius - 0.7)
    brush.line("#c8503c", 1.4, (-2.6, -8), (2.6, -8), (3.4, -4.5))
    brush.poly("#e8833a", (0, -11.6), (-5, -10.6), (0, -10.2))
    brush.box("#30344a", -2.2, -18, 4.4, 4)
    brush.box("#30344a", -3.6, -14.6, 7.2, 1)


def icicles(brush: Brush, dice: Random) -> None:
    """They hang from the origin."""
    for x in range(-8, 9, 3):
        brush.poly("#d5efff", (x - 1.2, 0), (x, dice.uniform(3, 10)), (x + 1.2, 0), alpha=0.75)
