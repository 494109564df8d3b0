"""How clumsy the pilot is. docs/difficulty.md gives the grounds for each figure.

Shifts are tuned to these figures. Never change one so that a shift comes out better.
"""

from math import exp, sqrt
from random import Random

from components.units import STEP, steps

LATE = steps(0.2)  # between a sight and the keys that answer it
SHORTEST_HOLD = steps(1 / 8)
DAWDLING = 0.07  # seconds that a hold lasts longer, on average; now and then it is far more
USUAL_HOLD = SHORTEST_HOLD * STEP + DAWDLING  # seconds

# The standard deviations of its misjudgements.
PLACE = 2.0  # units
SPEED = 0.1  # of the speed,
CREEP = 3.0  # and units/s on top of that
PUSH = 0.2  # of a jet's or the wind's
TIMING = 0.1  # of the time until a lift or a mover is somewhere

MEMORY = 1.0  # seconds for which a misjudgement lasts, so that it cannot be averaged away


def hold(dice: Random) -> int:
    """Steps until the keys can change again."""
    return SHORTEST_HOLD + steps(dice.expovariate(1 / DAWDLING))


class Misjudgement:
    """An error that drifts, from one look to the next."""

    _KEPT = exp(-USUAL_HOLD / MEMORY)

    def __init__(self, size: float, dice: Random) -> None:
        self._dice, self._fresh = dice, size * sqrt(1 - self._KEPT**2)
        self._error = dice.gauss(0, size)

    def __call__(self) -> float:
        self._error = self._KEPT * self._error + self._dice.gauss(0, self._fresh)
        return self._error
