"""Keeps a beam varied: a flight counts for less, the nearer a better one is."""

import numpy as np

from hovercab.pilot.arrays import Floats, Ints, sortable
from hovercab.pilot.search.beam import Fan

SCALES = 5  # each twice the one before
SPEED_GRAIN = 2  # units/s that count as much as a unit
GEAR_GRAIN, SCALES_WITH_GEAR = 1 / 8, 3
_MIXERS = np.array([0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D, 0x27D4EB2F, 0x165667B1], np.uint32)


def cells_of(fan: Fan, branches: Ints, grain: float, dice: "np.random.Generator") -> Ints:
    """On the finest scale, with rows for x, y, vx, vy and the gear.

    The borders lie by chance, so that no two flights are taken for one in beat after beat.
    """
    flight, i, j = np.unravel_index(branches, fan.shape)
    across, down, pace = flight * fan.shape[1] + i, flight * fan.shape[2] + j, SPEED_GRAIN * grain
    scaled = fan.x / grain, fan.y / grain, fan.vx / pace, fan.vy / pace, fan.gear / GEAR_GRAIN
    shifts = np.append(2**16 + dice.random(4) * 2**SCALES, 0)
    rows = zip(scaled, shifts, (across, down, across, down, flight), strict=True)
    return np.stack([(values + shift).astype(np.uint32).take(at) for values, shift, at in rows])


def crowding(score: Floats, cells: Ints, variety: float) -> Floats:
    """Seconds to add: `variety` for each scale on which a better flight shares the cell."""
    added = np.full(len(score), np.inf, np.float32)
    best = np.arange(len(score))
    ranks = sortable(score - score.min(initial=0), best)
    for scale in range(SCALES + 1):
        # After the coarsest scale, the place alone counts.
        rows = 2 if scale == SCALES else 4 + (scale < SCALES_WITH_GEAR)
        mixed = (cells[:rows] >> min(scale, SCALES - 1)) * _MIXERS[:rows, None]
        winners = _first_of_equals(ranks.take(best), mixed.sum(axis=0, dtype=np.uint32))
        best, cells = best[winners], cells[:, winners]
        added[best] = (SCALES - scale) * variety
    return added


def least(score: Floats, count: int) -> Ints:
    """The indices of the least finite scores, in no order."""
    bar = np.partition(score, count)[count] if count < len(score) else np.inf
    return np.flatnonzero(score <= bar if np.isfinite(bar) else np.isfinite(score))[: 2 * count]


def _first_of_equals(ranks: Ints, keys: Ints) -> Ints:
    """One index for each key. By a hash table, in which a few keys are taken for each other."""
    bits = len(keys).bit_length() + 2
    slots = ((keys * _MIXERS[0]) >> (32 - bits)).astype(np.intp)
    table = np.full(1 << bits, np.iinfo(np.int64).max)
    np.minimum.at(table, slots, ranks)
    return np.flatnonzero(ranks == table.take(slots))
