"""Shortest ways over a grid."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import hypot

import numpy as np

from hovercab.pilot.arrays import Flags, Floats, Ints

BANDS_IN_SIGHT = 64
NEIGHBOURS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]

Leap = tuple[Flags, tuple[int, int]]  # cells that lead elsewhere, and the cell that they lead to


def spread(
    start: Floats, slowness: Floats, across: float, down: float, leaps: Sequence[Leap] = ()
) -> Floats:
    """The least cost of each cell, given that of some; `inf` where there is no way.

    A step into a cell costs its slowness times `across` or `down`, or their hypotenuse.
    A cell of a leap costs at most a step more than the cell that it leads to.
    """
    cost, work = spreading(start, slowness, across, down, leaps)
    deque(work, maxlen=0)
    return cost


def spreading(
    start: Floats, slowness: Floats, across: float, down: float, leaps: Sequence[Leap] = ()
) -> tuple[Floats, Iterator[float]]:
    """`spread` in slices: the costs, and work that makes them final up to what it yields."""
    cost = np.pad(start, 1, constant_values=np.inf)
    entering = np.pad(slowness, 1, constant_values=np.inf).reshape(-1)
    lengths = np.array([hypot(dy * down, dx * across) for dy, dx in NEIGHBOURS])
    band = 3 * max(across, down)
    work = _settling(cost, lambda cells: lengths * entering[cells], band, leaps)
    return cost[1:-1, 1:-1], work


def settle(
    cost: Floats, step_into: Callable[[Ints], Floats], band: float, leaps: Sequence[Leap] = ()
) -> None:
    """Dijkstra's method, in place, with a whole band of the cheapest cells at once to suit numpy.

    `step_into` prices the steps into cells, given by flat index and with a column for each of the
    NEIGHBOURS. The grid needs a rim that cannot be entered.
    """
    deque(_settling(cost, step_into, band, leaps), maxlen=0)


def _settling(
    cost: Floats,
    step_into: Callable[[Ints], Floats],
    band: float,
    leaps: Sequence[Leap],
) -> Iterator[float]:
    flat = cost.reshape(-1)
    flat_leaps = [
        (np.flatnonzero(np.pad(cells, 1)), (row + 1) * cost.shape[1] + column + 1, band / 3)
        for cells, (row, column) in leaps
    ]
    offsets = np.array([dy * cost.shape[1] + dx for dy, dx in NEIGHBOURS])
    waiting: Ints = np.flatnonzero(np.isfinite(flat))
    waiting = waiting[reduce(np.maximum, (flat[waiting + o] for o in offsets)) > flat[waiting]]
    while len(waiting):
        # Cells that are far dearer than the cheapest are set aside, and cost nothing meanwhile.
        horizon = flat[waiting].min() + BANDS_IN_SIGHT * band
        front, aside = waiting, []
        while len(front):
            costs = flat[front]
            yield (least := min(costs.min(), horizon))
            due = costs <= min(least + band, horizon)
            far = costs > horizon
            aside.append(front[far])
            cells = front[due][:, None] + offsets
            offered = costs[due][:, None] + step_into(cells)
            better = offered < flat[cells]
            cells = cells[better]
            np.minimum.at(flat, cells, offered[better])
            changed = [front[~(due | far)], cells]
            for entries, exit_, price in flat_leaps:
                changed.append(entries[flat[entries] > flat[exit_] + price])
                flat[changed[-1]] = flat[exit_] + price
            front = _distinct(np.concatenate(changed))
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
    first = np.ones(len(cells), bool)
    np.not_equal(cells[1:], cells[:-1], out=first[1:])
    return cells[first]
