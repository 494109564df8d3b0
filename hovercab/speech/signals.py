"""What the parts that make sound have in common."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Spectra: TypeAlias = NDArray[np.complexfloating[Any, Any]]
Samples: TypeAlias = NDArray[np.float32]

RATE = 16_000
PER_MS = RATE // 1000
LOG_PER_DB = np.log(10) / 20

# The legacy generator's numbers never change, so a phrase always gives the same samples.
NOISE = np.random.RandomState(0).standard_normal(2**13).astype(np.float32)


def amplitude(decibels: ArrayLike) -> Floats:
    return np.asarray(np.exp(np.multiply(decibels, LOG_PER_DB)))
