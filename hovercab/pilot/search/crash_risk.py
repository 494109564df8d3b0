"""Whether a flight still has a way out: by braking, or at full push, on either axis."""

import numpy as np

from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.cost_to_go.axis import Axis, Estimate
from hovercab.pilot.cost_to_go.estimate import CostToGo
from hovercab.pilot.model.forecast import BEAT_SECONDS

LOOKS = 7  # a beat apart
TIMES = (BEAT_SECONDS * np.arange(1, LOOKS + 1, dtype=np.float32))[:, None]
WATCHES_TRAFFIC = 0.6  # seconds ahead, at the least
CUSHION = 14  # the legs stop a craft that aims this far into its deck
LATER_IS_BETTER = 0.7  # how much less the latest crash counts than the soonest
ROUNDED = 3  # corners of a craft that a box would get wrong

Boxes = list[Floats]  # each has its left, top, right and bottom, by look


def crash_risk(ahead: CostToGo, across: Estimate, down: Estimate, traffic: Boxes) -> Floats:
    """0 for a flight with a way out, and up to 1, the sooner each way that is tried ends."""
    horizon = np.maximum(across.braking, down.braking)
    if traffic:
        horizon = np.maximum(horizon, WATCHES_TRAFFIC)
    matters = horizon + BEAT_SECONDS / 2 > TIMES
    x, y = _braking(across), _braking(down)
    clear = _clear(ahead, x, y, traffic) | ~matters
    looks = np.logical_and.accumulate(clear).sum(axis=0)

    if len(unsure := np.flatnonzero(looks < LOOKS)):
        xs = _all_ways(x[:, unsure], across, unsure, ahead.x)
        ys = _all_ways(y[:, unsure], down, unsure, ahead.y)
        clear = _clear(ahead, xs[:, None], ys[None], traffic) | ~matters[:, unsure]
        so_far = clear[:, :, 0]
        counts = np.zeros((3, 3, len(unsure)), np.int8)
        for look in range(LOOKS):
            so_far = so_far & clear[:, :, look]
            counts += so_far
        looks[unsure] = counts.max(axis=(0, 1))
    share: Floats = np.where(
        looks < LOOKS, 1 - LATER_IS_BETTER * looks / (matters.sum(axis=0) + 1e-6), 0
    )
    return share


def _braking(now: Estimate) -> Floats:
    left = np.maximum(1 - TIMES / (now.braking + 1e-6).astype(np.float32), 0)
    way: Floats = now.aim.astype(np.float32) - (now.aim - now.place).astype(np.float32) * left**2
    return way


def _all_ways(braking: Floats, now: Estimate, which: Ints, axis: Axis) -> Floats:
    place, speed = (values[which].astype(np.float32) for values in (now.place, now.speed))
    coasting = place + speed * (TIMES * (1 - axis.sleek * TIMES / 2))
    return np.stack(
        [braking, coasting - axis.minus / 2 * TIMES**2, coasting + axis.plus / 2 * TIMES**2]
    )


def _clear(ahead: CostToGo, x: Floats, y: Floats, traffic: Boxes) -> Flags:
    craft, goal = ahead.craft, ahead.goal
    clear = ahead.chart.fits(x, y)
    if goal.is_from_above:
        along, depth = x - ahead.deck[0], y - ahead.deck[1]
        over = (along > goal.places[0] - CUSHION / 2) & (along < goal.places[-1] + CUSHION / 2)
        clear |= over & ((depth > 0) & (depth < CUSHION))
    for left, top, right, bottom in traffic:
        beside = (x < left - craft.width + ROUNDED) | (x > right - ROUNDED)
        clear &= beside | ((y < top - craft.height + ROUNDED) | (y > bottom))
    return clear
