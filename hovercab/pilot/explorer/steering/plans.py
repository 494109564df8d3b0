"""Short plans: make for one point, and after a while for another. They are bred by chance."""

import numpy as np

from hovercab.pilot.arrays import Floats

TICKS = 28  # that a plan looks ahead
BROOD = 160

# A plan is a column of numbers. These are its rows; a pair is x and y.
FIRST, THEN = slice(0, 2), slice(2, 4)  # the points
BOLDNESS = slice(4, 6)  # how hard it reckons to brake, as a share of what the jets can do
THROTTLE = slice(6, 8)  # the most that it gives on the way to the first point
TURN = 8  # the tick in which it turns to the second point
GEAR = 9  # the tick from which the gear is out
ESCORT = 10  # above 0.5, the second point moves with the goal

_WOBBLE = np.array([30, 30, 14, 14, 0.3, 0.3, 0.7, 0.7, 4, 6, 0.3])[:, None]
_LEAST = np.array([*[-np.inf] * 4, 0.15, 0.15, 0, 0, 0, 0, 0])[:, None]
_MOST = np.array([*[np.inf] * 4, 3, 3, 1, 1, TICKS, 2 * TICKS, 1])[:, None]
_SCALES = np.array([0.12, 0.4, 1.0, 2.5])
_SCATTER = np.array([0.0, 8.0, 30.0, 110.0])


def breed(
    dice: np.random.Generator, parent: Floats | None, way: Floats, finish: Floats | None
) -> Floats:
    """The parent, its variations, and new plans. `way` has points from the craft to the goal."""
    rolls = dice.random((19, BROOD))
    noise = dice.standard_normal((11, BROOD))
    plans = np.empty((11, BROOD))
    further = rolls[0] * way.shape[1]
    scatter = _SCATTER[(rolls[1:3] * len(_SCATTER)).astype(np.intp)]
    plans[FIRST] = way[:, (further * rolls[3]).astype(np.intp)] + noise[FIRST] * scatter[0]
    plans[THEN] = way[:, further.astype(np.intp)] + noise[THEN] * scatter[1] / 2
    plans[BOLDNESS] = 0.45 + 0.8 * rolls[4:6]
    plans[THROTTLE] = rolls[6:8] > 0.15
    plans[TURN] = rolls[8] ** 2 * TICKS
    plans[GEAR] = 2 * TICKS
    plans[ESCORT] = 0
    if finish is not None:  # two corners of a box that a landing aims into
        some = slice(-BROOD // 4, None)
        plans[THEN, some] = finish[:, :1] + (finish[:, 1:] - finish[:, :1]) * rolls[9:11, some]
        plans[GEAR, some] = rolls[11, some] * TICKS * 0.7 - 3
        plans[ESCORT, some] = 1
    if parent is not None:
        some = slice(0, BROOD // 2)
        changes = (rolls[8:, some] < 0.3) * _SCALES[(rolls[0, some] * len(_SCALES)).astype(np.intp)]
        plans[:, some] = parent[:, None] + noise[:, some] * _WOBBLE * changes
        plans[:, 0] = parent
    bred: Floats = np.minimum(np.maximum(plans, _LEAST), _MOST)
    return bred


def later(plan: Floats, ticks: int, escorted_by: Floats) -> Floats:
    """What is left of a plan after some ticks, in which the goal has moved so far."""
    left = plan.copy()
    left[TURN] -= ticks
    left[GEAR] -= ticks * (plan[GEAR] < TICKS)
    left[THEN] += escorted_by * (plan[ESCORT] > 0.5)
    if left[TURN] <= 0:
        left[FIRST], left[THROTTLE] = left[THEN], 1
    return left
