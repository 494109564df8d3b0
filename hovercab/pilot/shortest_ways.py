"""Shortest ways over a grid."""

from collections.abc import Callable, Iterator
from functools import reduce
from math import hypot

import numpy as np

from hovercab.pilot.arrays import Floats, Ints

BANDS_IN_SIGHT = 64
NEIGHBOURS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]


def spread(start: Floats, slowness: Floats, across: float, down: float) -> Floats:
    """The least cost of each cell, given that of some; `inf` where there is no way.

    A step into a cell costs its slowness times `across` or `down`, or their hypotenuse.
    """
    cost = np.pad(start, 1, constant_values=np.inf)
    entering = np.pad(slowness, 1, constant_values=np.inf).reshape(-1)
    lengths = np.array([hypot(dy * down, dx * across) for dy, dx in NEIGHBOURS])
    settle(cost, lambda cells: lengths * entering[cells], band=3 * max(across, down))
    return cost[1:-1, 1:-1]


def settle(cost: Floats, step_into: Callable[[Ints], Floats], band: float) -> None:
    """Dijkstra's method, in place, with a whole band of the cheapest cells at once to suit numpy.

    `step_into` prices the steps into cells, given by flat index and with a column for each of the
    NEIGHBOURS. The grid needs a rim that cannot be entered.
    """
    flat = cost.reshape(-1)
    offsets = np.array([dy * cost.shape[1] + dx for dy, dx in NEIGHBOURS])
    waiting: Ints = np.flatnonzero(np.isfinite(flat))
    waiting = waiting[reduce(np.maximum, (flat[waiting + o] for o in offsets)) > flat[waiting]]
    while len(waiting):
        # Cells that are far dearer than the cheapest are set aside, and cost nothing meanwhile.
        horizon = flat[waiting].min() + BANDS_IN_SIGHT * band
        front, aside = waiting, []
        while len(front):
            costs = flat[front]
            due = costs <= min(costs.min() + band, horizon)
            far = costs > horizon
            aside.append(front[far])
            cells = front[due][:, None] + offsets
            offered = costs[due][:, None] + step_into(cells)
            better = offered < flat[cells]
            cells = cells[better]
            np.minimum.at(flat, cells, offered[better])
            front = _distinct(np.concatenate([front[~(due | far)], cells]))
        waiting = _distinct(np.concatenate(aside))
        waiting = waiting[flat[waiting] > horizon]


def neighbours(cost: Floats) -> Iterator[tuple[int, int, Floats]]:
    """For each step down and across: the cost of the cell that it leads to, from every cell."""
    padded = np.pad(cost, 1, constant_values=np.inf)
    rows, columns = cost.shape
    return ((dy, dx, padded[1 + dy :, 1 + dx :][:rows, :columns]) for dy, dx in NEIGHBOURS)


def one_step_on(cost: Floats, across: float, down: float) -> Floats:
    """Give the cells that have no cost, but lie beside one that has, the cost of that step."""
    offers = (there + hypot(dy * down, dx * across) for dy, dx, there in neighbours(cost))
    return np.where(np.isfinite(cost), cost, reduce(np.minimum, offers))


def way_down(cost: Floats, row: int, column: int) -> list[tuple[int, int]]:
    """The cells from one to the start that it was reached from."""
    padded = np.pad(cost, 1, constant_values=np.inf)
    way = [(row, column)]
    while True:
        around = padded[row : row + 3, column : column + 3]
        if around.min() >= around[1, 1]:
            return way
        dy, dx = divmod(int(around.argmin()), 3)
        row, column = row + dy - 1, column + dx - 1
        way.append((row, column))


def _distinct(cells: Ints) -> Ints:
    cells.sort()
    return cells[np.flatnonzero(np.diff(cells, prepend=-1))]
