"""How a try begins, before it makes for the goal. It finds what no map shows."""

import numpy as np

from components.base import Value
from components.flight import FULL, Controls
from components.shapes import Point

DETOURS = (15, 60, 160)  # units


class Whim(Value):
    """For some beats: hold these jets, or make for that place, or else wait."""

    beats: int = 0
    jets: Controls | None = None
    lure: Point | None = None


def any_whim(chance: np.random.Generator, place: Point, longest_wait: int) -> Whim:
    kind = chance.random()
    if longest_wait and kind < 0.55:
        return Whim(beats=1 + int(longest_wait * chance.random() ** 1.5))
    if kind > 0.8:
        across, down = (chance.integers(-1, 2, 2) * FULL).tolist()
        return Whim(beats=int(chance.integers(1, 6)), jets=Controls(x=across, y=down))
    x, y = (place + chance.standard_normal(2) * chance.choice(DETOURS)).tolist()
    return Whim(beats=1 + int(chance.lognormal(1.8, 0.9)), lure=(x, y))
