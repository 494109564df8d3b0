"""The kinds of array that the pilot thinks in."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]


def nearest(values: Floats) -> Ints:
    """Round as the rules do."""
    rounded: Ints = np.floor(values + 0.5).astype(np.intp)
    return rounded


def first_true(flags: Flags) -> Ints:
    """Down each column: the row of the first true flag, or with none, the number of rows."""
    return np.where(flags.any(axis=0), flags.argmax(axis=0), len(flags))
