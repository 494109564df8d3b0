"""Seconds to a goal from every cell, where going one way may be slower than coming back."""

from collections.abc import Mapping
from math import hypot

import numpy as np

from components.base import Entity, Value
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.spread import one_step_on

NO_WAY = 2000.0
THROUGH_A_PORTAL = 0.3  # seconds
ADRIFT = 3.0  # times slower, to keep a straight line where it cannot hold still
WAYS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]

Window = tuple[slice, slice]


class Passage(Value):
    """From a portal to the cells at which a craft is clear of its twin."""

    entrance: Window
    twin: Entity
    exits: tuple[Window, ...]


class Paces(Value):
    """By cell: seconds to cross it to the right or left, and down or up."""

    across: Mapping[int, Floats]
    down: Mapping[int, Floats]
    crawl: float  # a pace as slow as this needs a run-up


class TimeMap:
    def __init__(
        self, start: Floats, slowness: Floats, paces: Paces, passages: list[Passage]
    ) -> None:
        slowness, start = slowness.copy(), start.copy()
        for passage in passages:
            slowness[passage.entrance] = np.inf
        steps = np.pad(_steps(paces) * slowness, ((0, 0), (1, 1), (1, 1)), constant_values=np.inf)
        padded = np.pad(start, 1, constant_values=np.inf)
        seconds, band = padded[1:-1, 1:-1], 4 * float(np.median(paces.down[1]))
        _spread(padded, steps, band)
        for _ in passages:
            shortened = False
            for passage in passages:
                beyond = min(seconds[cells].min(initial=np.inf) for cells in passage.exits)
                if beyond + THROUGH_A_PORTAL < seconds[passage.entrance].max() - 1e-3:
                    seconds[passage.entrance], shortened = beyond + THROUGH_A_PORTAL, True
            if not shortened:
                break
            _spread(padded, steps, band)

        self.exits = {passage.twin: _best_cell(seconds, passage.exits) for passage in passages}
        self._jumps = {
            cell: self.exits[passage.twin]
            for passage in passages
            for cell in _cells(seconds, passage.entrance).tolist()
        }
        seconds = one_step_on(seconds, band, band)
        self._onward = _onward(seconds, steps)
        self.seconds: Floats = np.minimum(seconds, NO_WAY).astype(np.float32).reshape(-1)

    def way(self, cell: int) -> list[int]:
        """The cells from one to the goal, or to the first portal."""
        way, onward = [cell], self._onward.item
        while (cell := onward(cell)) != way[-1]:
            way.append(cell)
        return way

    def whole_way(self, cell: int) -> list[int]:
        """The cells from one to the goal."""
        way = self.way(cell)
        while (beyond := self._jumps.get(way[-1])) and self.seconds[beyond] < self.seconds[way[-1]]:
            way += self.way(beyond)
        return way


def _steps(paces: Paces) -> Floats:
    """By way and cell: the seconds to the neighbour."""
    cannot_hover = np.maximum(paces.down[-1], paces.down[1]) >= paces.crawl
    blown_away = np.maximum(paces.across[-1], paces.across[1]) >= paces.crawl
    steps = []
    for dx, dy in WAYS:
        if dx and dy:
            steps.append(np.hypot(paces.across[dx], paces.down[dy]))
        elif dx:
            steps.append(paces.across[dx] * np.where(cannot_hover, ADRIFT, 1))
        else:
            steps.append(paces.down[dy] * np.where(blown_away, ADRIFT, 1))
    return np.array(steps)


def _spread(seconds: Floats, steps: Floats, band: float) -> None:
    """Dijkstra's method backward from the known cells, a whole band of them at a time."""
    flat, ways = seconds.reshape(-1), np.arange(len(WAYS)) * seconds.size
    offsets = np.array([dy * seconds.shape[1] + dx for dx, dy in WAYS])
    front: Ints = np.flatnonzero(np.isfinite(flat))
    while len(front):
        known = flat[front]
        due = known <= known.min() * 1.01 + band
        cells = front[due][:, None] - offsets
        offered = known[due][:, None] + steps.take(cells + ways)
        better = offered < flat[cells]
        np.minimum.at(flat, cells[better], offered[better])
        front = np.concatenate([front[~due], cells[better]])
        front.sort()
        front = front[np.flatnonzero(np.diff(front, prepend=-1))]


def _onward(seconds: Floats, steps: Floats) -> Ints:
    """For each cell the next one; or itself, if none is nearer to the goal."""
    padded, (rows, columns) = np.pad(seconds, 1, constant_values=np.inf), seconds.shape
    best, onward = np.full(seconds.shape, np.inf), np.zeros(seconds.shape, np.intp)
    for (dx, dy), step in zip(WAYS, steps[:, 1:-1, 1:-1], strict=True):
        there = padded[1 + dy :, 1 + dx :][:rows, :columns]
        offered = there + np.minimum(step, NO_WAY + hypot(dx, dy))
        better = (there < seconds) & (offered < best)
        best[better], onward[better] = offered[better], dy * columns + dx
    return (onward.reshape(-1) + np.arange(seconds.size)).astype(np.int32)


def _best_cell(seconds: Floats, windows: tuple[Window, ...]) -> int:
    among = np.concatenate([_cells(seconds, window) for window in windows])
    return int(among[seconds.take(among).argmin()])


def _cells(grid: Floats, window: Window) -> Ints:
    return np.arange(grid.size).reshape(grid.shape)[window].reshape(-1)
