"""The kinds of array that the pilots think in, and small things to do with them."""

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


def index_within(places: Floats | Ints, count: int) -> Ints:
    inside: Ints = np.minimum(np.maximum(places, 0), count - 1)  # quicker than np.clip
    return inside.astype(np.intp, copy=False)


def first_true(flags: Flags) -> Ints:
    """Down each column: the row of the first true flag, or with none, the number of rows."""
    return np.where(flags.any(axis=0), flags.argmax(axis=0), len(flags))


def sortable(scores: Floats, indices: Ints) -> Ints:
    """Keys that sort as these scores do, if none is negative. Their lower half is the index."""
    bits = np.abs(scores).astype(np.float32).view(np.int32)
    keys: Ints = (bits.astype(np.int64) << 32) + indices
    return keys


def pooled(flags: Flags, cell: int) -> Flags:
    """For each square of `cell` by `cell` flags, whether any is true."""
    rows = flags[::cell].copy()
    for start in range(1, cell):
        rows[: len(flags[start::cell])] |= flags[start::cell]
    squares: Flags = np.logical_or.reduceat(rows, np.arange(0, rows.shape[1], cell), axis=1)
    return squares
