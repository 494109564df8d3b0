"""Shortest ways over a grid."""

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
    flat, entering = cost.reshape(-1), np.pad(slowness, 1, constant_values=np.inf).reshape(-1)
    offsets = np.array([dy * cost.shape[1] + dx for dy, dx in NEIGHBOURS])
    lengths = np.array([hypot(dy * down, dx * across) for dy, dx in NEIGHBOURS])

    # Dijkstra's method, but a whole band of the cheapest cells at a time, to suit numpy.
    band = 3 * max(across, down)
    waiting: Ints = np.flatnonzero(np.isfinite(flat))
    waiting = waiting[reduce(np.maximum, (flat[waiting + o] for o in offsets)) > flat[waiting]]
    while len(waiting):
        # Cells that are far dearer than the cheapest are set aside, and cost nothing meanwhile.
        horizon = flat[waiting].min() + BANDS_IN_SIGHT * band
        front, aside = waiting, []
        while len(front):
            costs = flat[front]
            due, far = costs <= min(costs.min() + band, horizon), costs > horizon
            aside.append(front[far])
            cells = front[due][:, None] + offsets
            offered = costs[due][:, None] + lengths * entering[cells]
            better = offered < flat[cells]
            cells = cells[better]
            np.minimum.at(flat, cells, offered[better])
            front = _distinct(np.concatenate([front[~(due | far)], cells]))
        waiting = _distinct(np.concatenate(aside))
        waiting = waiting[flat[waiting] > horizon]
    return cost[1:-1, 1:-1]


def one_step_on(cost: Floats, across: float, down: float) -> Floats:
    """Give the cells that have no cost, but lie beside one that has, the cost of that step."""
    padded, (rows, columns) = np.pad(cost, 1, constant_values=np.inf), cost.shape
    offers = (
        padded[1 + dy :, 1 + dx :][:rows, :columns] + hypot(dy * down, dx * across)
        for dy, dx in NEIGHBOURS
    )
    return np.where(np.isfinite(cost), cost, reduce(np.minimum, offers))


def way_down(cost: Floats, row: int, column: int) -> list[tuple[int, int]]:
    """The cells from one to the start that it was reached from."""
    padded, way = np.pad(cost, 1, constant_values=np.inf), [(row, column)]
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
