"""Keeps a beam varied: a flight counts for less, the nearer a better one is."""

import numpy as np

from hovercab.pilot.ace.taste import Taste
from hovercab.pilot.arrays import Floats, Ints

SCALES = 5  # each twice the one before
SPEED_GRAIN = 2  # units/s that count as much as a unit
SCALES_WITH_GEAR = 3
_MIXERS = np.array([0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D, 0x27D4EB2F, 0x165667B1], np.uint32)


def cells_of(values: Floats, grain: float, shift: float) -> Ints:
    """`shift`, from 0 to 1, moves the borders, so that no two flights are always taken as one."""
    return (values / grain + (1 << 16) + shift * (1 << SCALES)).astype(np.uint32)


def crowding(score: Floats, cells: Ints, taste: Taste) -> Floats:
    """Seconds to add. `cells` has rows for x, y, vx, vy and the gear, on the finest scale."""
    added = np.full(len(score), np.inf, np.float32)
    best = np.arange(len(score))
    for scale in range(SCALES):
        rows = 4 + (scale < SCALES_WITH_GEAR)
        keys = ((cells[:rows] >> scale) * _MIXERS[:rows, None]).sum(axis=0, dtype=np.uint32)
        winners = _least_of_equals(score.take(best), keys)
        best, cells = best[winners], cells[:, winners]
        added[best] = (SCALES - scale) * taste.variety
    keys = ((cells[:2] >> SCALES - 1) * _MIXERS[:2, None]).sum(axis=0, dtype=np.uint32)
    added[best[_least_of_equals(score.take(best), keys)]] = 0  # the best in its place
    return added


def least(score: Floats, count: int) -> Ints:
    """The indices of the least finite scores, in no order."""
    bar = np.partition(score, count)[count] if count < len(score) else np.inf
    return np.flatnonzero(score <= bar if np.isfinite(bar) else np.isfinite(score))[: 2 * count]


def _least_of_equals(score: Floats, keys: Ints) -> Ints:
    """One index for each key. By a hash table, in which a few keys are taken for each other."""
    bits = len(keys).bit_length() + 2
    slots = ((keys * _MIXERS[0]) >> (32 - bits)).astype(np.intp)
    # The bits of a float that is not negative sort as it does. Ties go by index.
    ranks = (
        np.maximum(score + 100, 0).astype(np.float32).view(np.int32).astype(np.int64) << 32
    ) + np.arange(len(keys))
    table = np.full(1 << bits, np.iinfo(np.int64).max)
    np.minimum.at(table, slots, ranks)
    return np.flatnonzero(ranks == table.take(slots))
