"""The room that a craft or its load has among the things that stand still."""

import numpy as np

from components.base import Entity
from components.flight import Body
from components.hazards import Deadly
from components.mask import Mask, Poses
from components.places import Scenery
from hovercab.pilot.arrays import Flags, Floats, Ints, index_within
from hovercab.pilot.explorer.forecast import is_still
from hovercab.pilot.model.chart import Chart
from systems.shared.pixels import placed
from systems.world import World

FINE_UP_TO = 1_000_000  # pixels; a larger field gets larger cells


class Terrain:
    """Arrays by a thing's corner: by pixel for its room, and by cell for all else."""

    def __init__(self, spare: World, thing: Entity) -> None:
        """It changes the world that it is given."""
        for hazard, _ in spare.query(Deadly):
            spare.add(hazard, Scenery())
        if not spare.find(thing, Poses):
            shape = placed(spare.get(thing, Body), spare.find(thing, Mask) or Mask())[0]
            spare.add(
                thing, Poses(right=shape, left=shape, right_on_legs=shape, left_on_legs=shape)
            )
        chart = Chart(spare, thing, {e for e, _ in spare.query(Body) if not is_still(spare, e)})

        self.top, self._rows, self._columns = chart.top, chart.rows, chart.columns
        on_legs = np.where(chart.blocked[2] & chart.blocked[3], 0, np.maximum(chart.room, 1))
        folded = np.where(chart.open, np.maximum(chart.room, 1), 0)
        self._room = np.stack([folded, on_legs]).astype(np.int8)

        self.cell = cell = 4 if folded.size < FINE_UP_TO else 8
        padded = np.pad(self._room[0], [(0, -size % cell) for size in folded.shape])
        self.cell_room: Ints = padded.reshape(len(padded) // cell, cell, -1, cell).max(axis=(1, 3))
        rows, columns = self.cell_room.shape
        self.shape: tuple[int, int] = rows, columns
        self.xs = (np.arange(columns) + 0.5) * cell - 0.5  # of the cells' middles
        self.ys = ((np.arange(rows) + 0.5) * cell - 0.5 + self.top)[:, None]

    def room(self, x: Floats, y: Floats, on_legs: Flags | bool = False) -> Ints:
        """0 where it touches something."""
        row = index_within(y + (0.5 - self.top), self._rows) + on_legs * self._rows
        room: Ints = self._room.take(row * self._columns + index_within(x + 0.5, self._columns))
        return room

    def cells(self, x: Floats, y: Floats) -> Ints:
        """Indices into a flat array of cells."""
        rows, columns = self.shape
        row = index_within((y + (0.5 - self.top)) / self.cell, rows)
        return row * columns + index_within((x + 0.5) / self.cell, columns)

    def cell_at(self, x: float, y: float) -> int:
        rows, columns = self.shape
        row, column = int((y + 0.5 - self.top) // self.cell), int((x + 0.5) // self.cell)
        return min(max(row, 0), rows - 1) * columns + min(max(column, 0), columns - 1)

    def middles(self, cells: list[int]) -> Floats:
        rows, columns = np.divmod(cells, self.shape[1])
        return np.array([self.xs[columns], self.ys[rows, 0]])

    def window(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        """The cells that a box reaches into."""
        first_row, first_column = divmod(self.cell_at(left, top), self.shape[1])
        last_row, last_column = divmod(self.cell_at(right, bottom), self.shape[1])
        return slice(first_row, last_row + 1), slice(first_column, last_column + 1)
