"""What the parts that make sound have in common."""

from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Spectra: TypeAlias = NDArray[np.complexfloating[Any, Any]]
Samples: TypeAlias = NDArray[np.float32]

RATE = 16_000
PER_MS = RATE // 1000
LOG_PER_DB = np.log(10) / 20


def _noise(count: int) -> Samples:
    """The normal numbers of numpy's `RandomState(0)`, without the 3 MB that its module takes."""
    state, dice = [0], Random()
    for at in range(1, 624):  # the Mersenne Twister's own seeding
        state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + at) % 2**32)
    dice.setstate((dice.VERSION, (*state, len(state)), None))
    points = np.fromiter(iter(dice.random, None), float, 2 * count).reshape(-1, 2) * 2 - 1
    points = points[np.square(points).sum(axis=1) < 1, ::-1]  # Marsaglia's polar method
    squares = np.square(points).sum(axis=1, keepdims=True)
    return np.asarray(points * np.sqrt(-2 * np.log(squares) / squares), np.float32).ravel()[:count]


NOISE = _noise(2**13)  # it never changes, so a phrase always gives the same samples


def amplitude(decibels: ArrayLike) -> Floats:
    return np.asarray(np.exp(np.multiply(decibels, LOG_PER_DB)))
