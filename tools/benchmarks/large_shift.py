"""The largest shift that there can be: shapes of every kind, all over its field."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from components.units import CEILING
from hovercab.loading.shifts.limits import LARGEST_FIELD, LIMITS
from hovercab.loading.shifts.vocabulary import COLOURS, DECO_KINDS

WIDTH, HEIGHT = LARGEST_FIELD
BUILT, GROWN = (
    ("brick", "glass", "concrete", "steel", "hull", "wood", "plain"),
    ("rock", "sand", "ice"),
)
STREET, SHAFT = 1200, 3200  # the y and the x of two ways through it all
CLEARANCE = 50  # on each side of them
DECOS = 1000


def largest_shift(theme: str) -> str:
    dice = Random(7)
    lines = [
        *(f"size {WIDTH} {HEIGHT}", f"theme {theme}", f"sea {HEIGHT - 30}", "wind 0 10 7"),
        *(f"pad 1 100 {STREET + 30} 100", f"pad 2 {WIDTH - 200} {STREET} 100", "riders 1>2 2>up"),
        f"block rock 0 {HEIGHT - 60} {WIDTH - 900} 60",
        *(_shape(dice) for _ in range(LIMITS["shapes"] - 1)),
        *(_deco(dice) for _ in range(DECOS)),
        *(_mover(dice) for _ in range(LIMITS["movers"])),
    ]
    return "\n".join(lines)


def _deco(dice: Random) -> str:
    x, y = _corner(dice, 0, 0)
    return f"deco {dice.choice(DECO_KINDS)} {x} {y}"


def _mover(dice: Random) -> str:
    x, y = _corner(dice, 236, 16)
    return f"mover van {x} {y} 36 16 200 0 {dice.randint(4, 9)}"


def _corner(dice: Random, width: int, height: int) -> tuple[int, int]:
    """Of a box that leaves both ways free."""
    while True:
        x, y = dice.randint(0, WIDTH - width), dice.randint(CEILING, HEIGHT - height)
        in_the_shaft = -CLEARANCE - width < x - SHAFT < CLEARANCE
        if not (in_the_shaft or -CLEARANCE - height < y - STREET < CLEARANCE):
            return x, y


def _shape(dice: Random) -> str:
    width = dice.randint(12, 90)
    height = dice.randint(12, 90)
    kind = dice.random()
    x, y = _corner(dice, width, height)
    if kind < 0.02:
        return f"sign {dice.choice(COLOURS)} {x} {y} 60 20 OPEN"
    if kind < 0.12:
        return f"beam {x} {y} {x + width} {y + height}"
    if kind < 0.25:
        return f"oval {dice.choice(BUILT + GROWN)} {x} {y} {width} {height}"
    if kind < 0.55:
        return f"poly {dice.choice(GROWN)} {' '.join(_corners(dice, x, y, width, height))}"
    return f"block {dice.choice(BUILT)} {x} {y} {width} {height}"


def _corners(dice: Random, x: int, y: int, width: int, height: int) -> Iterator[str]:
    for angle in (n * tau / 9 for n in range(9)):
        out = dice.uniform(0.3, 0.5)
        across, down = 0.5 + out * cos(angle), 0.5 + out * sin(angle)
        yield f"{x + width * across:.0f} {y + height * down:.0f}"
