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

# Always the same, and so are a phrase's samples. numpy's own dice would take 3 MB.
_dice = Random(0)
NOISE = np.array([_dice.gauss() for _ in range(2**13)], np.float32)


def amplitude(decibels: ArrayLike) -> Floats:
    return np.asarray(np.exp(np.multiply(decibels, LOG_PER_DB)))
