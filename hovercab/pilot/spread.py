"""Shortest ways over a grid."""

from math import hypot

import numpy as np

from hovercab.pilot.arrays import Floats, Ints

_NEIGHBOURS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]


def spread(start: Floats, slowness: Floats, across: float, down: float) -> Floats:
    """The least cost of each cell, given that of some; `inf` where there is no way.

    A step into a cell costs its slowness times `across` or `down`, or their hypotenuse.
    """
    cost = np.pad(start, 1, constant_values=np.inf)
    flat, entering = cost.reshape(-1), np.pad(slowness, 1, constant_values=np.inf).reshape(-1)
    offsets = np.array([dy * cost.shape[1] + dx for dy, dx in _NEIGHBOURS])
    lengths = np.array([hypot(dy * down, dx * across) for dy, dx in _NEIGHBOURS])

    # Dijkstra's method, but a whole band of the cheapest cells at a time, to suit numpy.
    band = 3 * max(across, down)
    front: Ints = np.flatnonzero(np.isfinite(flat))
    while len(front):
        costs = flat[front]
        due = costs <= costs.min() + band
        cells = front[due][:, None] + offsets
        offered = costs[due][:, None] + lengths * entering[cells]
        better = offered < flat[cells]
        cells = cells[better]
        np.minimum.at(flat, cells, offered[better])
        front = _distinct(np.concatenate([front[~due], cells]))
    return cost[1:-1, 1:-1]


def one_step_on(cost: Floats, across: float, down: float) -> Floats:
    """Give the cells that have no cost, but lie beside one that has, the cost of that step."""
    padded, (rows, columns) = np.pad(cost, 1, constant_values=np.inf), cost.shape
    offers = [
        padded[1 + dy :, 1 + dx :][:rows, :columns] + hypot(dy * down, dx * across)
        for dy, dx in _NEIGHBOURS
    ]
    return np.where(np.isfinite(cost), cost, np.min(offers, axis=0))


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
