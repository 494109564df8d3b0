"""How a try begins, before it makes for the goal. It finds what no map shows."""

import numpy as np

from components.base import Value
from components.flight import FULL, Controls
from components.shapes import Point

DETOURS = (15, 60, 160)  # units
WAITS, BURSTS = 0.55, 0.2  # of all openings; the rest are detours


class Opening(Value):
    """For some beats: hold these jets, or make for that place, or else wait."""

    beats: int = 0
    jets: Controls | None = None
    detour: Point | None = None


def any_opening(dice: np.random.Generator, place: Point, longest_wait: int) -> Opening:
    kind = dice.random()
    if longest_wait and kind < WAITS:
        return Opening(beats=1 + int(longest_wait * dice.random() ** 1.5))
    if kind > 1 - BURSTS:
        across, down = (dice.integers(-1, 2, 2) * FULL).tolist()
        return Opening(beats=int(dice.integers(1, 6)), jets=Controls(x=across, y=down))
    x, y = (place + dice.standard_normal(2) * dice.choice(DETOURS)).tolist()
    return Opening(beats=1 + int(dice.lognormal(1.8, 0.9)), detour=(x, y))
