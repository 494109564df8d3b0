"""How well the follower flies: usual reaction times, and round figures not fitted to people.

Shifts are tuned to these figures. Never change one so that a shift comes out better.
"""

from math import exp, sqrt
from random import Random

from components.base import Value
from components.units import steps

SHORTEST_HOLD = 1 / 8  # seconds between two changes of the keys
MEMORY = 1.0  # seconds for which a misjudgement lasts, so that it cannot be averaged away


class Skill(Value):
    """The sizes of a pilot's failings."""

    late: float  # seconds between a sight and the keys that answer it
    dawdling: float  # seconds that a hold lasts longer, on average; now and then it is far more
    foresight: float  # the share of its lateness that it allows for; the rest is overshoot
    errors: float  # how many times the usual size its misjudgements are
    effort: float  # the share of a jet that it counts on; the rest is for its mistakes
    pace: float  # how many times the usual speed it dares

    @property
    def usual_hold(self) -> float:
        return SHORTEST_HOLD + self.dawdling

    def hold(self, dice: Random) -> int:
        """Steps until the keys can change again."""
        return steps(SHORTEST_HOLD + dice.expovariate(1 / self.dawdling))


SKILLS = {
    "novice": Skill(late=0.25, dawdling=0.09, foresight=0.8, errors=1.3, effort=0.4, pace=0.9),
    "regular": Skill(late=0.2, dawdling=0.07, foresight=1, errors=1, effort=0.45, pace=1),
    "expert": Skill(late=0.15, dawdling=0.03, foresight=1, errors=0.5, effort=0.65, pace=1.4),
}


class Misjudgement:
    """A random error that drifts from one look to the next. `size` is its standard deviation."""

    def __init__(self, size: float, skill: Skill, dice: Random) -> None:
        self._dice, self._kept = dice, exp(-skill.usual_hold / MEMORY)
        self._fresh = size * skill.errors * sqrt(1 - self._kept**2)
        self._error = dice.gauss(0, size * skill.errors)

    def __call__(self) -> float:
        self._error = self._kept * self._error + self._dice.gauss(0, self._fresh)
        return self._error
