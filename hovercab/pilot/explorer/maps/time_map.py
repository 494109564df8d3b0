"""Seconds to a goal from every cell, where going one way may be slower than coming back."""

from collections.abc import Mapping
from math import hypot

import numpy as np

from components.base import Entity, Value
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.shortest_ways import NEIGHBOURS, neighbours, one_step_on, settle

NO_WAY = 2000.0
THROUGH_A_PORTAL = 0.3  # seconds
ADRIFT = 3.0  # times slower, to keep a straight line where it cannot hold still

Window = tuple[slice, slice]


class Passage(Value):
    """From a portal to the cells at which a craft is clear of its twin."""

    entrance: Window
    twin: Entity
    exits: tuple[Window, ...]


class CrossingTimes(Value):
    """By cell: seconds to cross it to the right or left, and down or up."""

    across: Mapping[int, Floats]
    down: Mapping[int, Floats]
    crawl: float  # a pace as slow as this needs a run-up


class TimeMap:
    def __init__(
        self, start: Floats, slowness: Floats, times: CrossingTimes, passages: list[Passage]
    ) -> None:
        slowness, start = slowness.copy(), start.copy()
        for passage in passages:
            slowness[passage.entrance] = np.inf
        steps = np.pad(_steps(times) * slowness, ((0, 0), (1, 1), (1, 1)), constant_values=np.inf)
        padded = np.pad(start, 1, constant_values=np.inf)
        seconds = padded[1:-1, 1:-1]
        band = 4 * float(np.median(times.down[1]))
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


def _steps(times: CrossingTimes) -> Floats:
    """By way and cell: the seconds to the neighbour."""
    cannot_hover = np.maximum(times.down[-1], times.down[1]) >= times.crawl
    blown_away = np.maximum(times.across[-1], times.across[1]) >= times.crawl
    steps = []
    for dy, dx in NEIGHBOURS:
        if dx and dy:
            steps.append(np.hypot(times.across[dx], times.down[dy]))
        elif dx:
            steps.append(times.across[dx] * np.where(cannot_hover, ADRIFT, 1))
        else:
            steps.append(times.down[dy] * np.where(blown_away, ADRIFT, 1))
    return np.array(steps)


def _spread(seconds: Floats, steps: Floats, band: float) -> None:
    """Backward from the known cells: a neighbour's step to one goes the opposite way."""
    opposite = np.arange(len(NEIGHBOURS))[::-1] * seconds.size
    settle(seconds, lambda cells: steps.take(cells + opposite), band)


def _onward(seconds: Floats, steps: Floats) -> Ints:
    """For each cell the next one; or itself, if none is nearer to the goal."""
    best = np.full(seconds.shape, np.inf)
    onward = np.zeros(seconds.shape, np.intp)
    for (dy, dx, there), step in zip(neighbours(seconds), steps[:, 1:-1, 1:-1], strict=True):
        offered = there + np.minimum(step, NO_WAY + hypot(dx, dy))
        better = (there < seconds) & (offered < best)
        best[better], onward[better] = offered[better], dy * seconds.shape[1] + dx
    return (onward.reshape(-1) + np.arange(seconds.size)).astype(np.int32)


def _best_cell(seconds: Floats, windows: tuple[Window, ...]) -> int:
    among = np.concatenate([_cells(seconds, window) for window in windows])
    return int(among[seconds.take(among).argmin()])


def _cells(grid: Floats, window: Window) -> Ints:
    return np.arange(grid.size).reshape(grid.shape)[window].reshape(-1)
