"""The shortest way to a stop from everywhere, told as where it turns round on each axis."""

from math import hypot

import numpy as np

from components.base import Value
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.shortest_ways import neighbours, spread

CLEARANCE = 2.0  # beyond the middle of the cell in which the way turns
SOONER = 1e-6  # of ways that are as long, it takes the one that slants first


class Turns(Value):
    """On one axis. Turn 0 is the end of the way, and follows itself."""

    first: Ints  # by cell
    position: Floats  # by turn
    following: Ints  # by turn


_Way = tuple[Turns, Ints, Floats]  # on one axis; with each cell's step and position


class Corners(Value):
    """Where one axis must wait for the other, the lead, to get round a wall. Corner 0 is none."""

    first: Ints  # by cell
    # By corner:
    position: Floats  # which it cannot pass,
    heading: Ints
    lead: Floats  # until the lead has passed this
    lead_heading: Ints
    turn: Ints  # its next one


class Course:
    """Over square cells. `steep` makes a step up or down that much dearer than one across."""

    def __init__(
        self, ends: Flags, slowness: Floats, walls: Flags, steep: float, cell: int, top: int
    ) -> None:
        self._cell = cell
        self._top = top
        self._rows, self._columns = ends.shape
        cost = spread(np.where(ends, 0.0, np.inf), slowness, 1, steep)
        self.leads_there: Flags = np.isfinite(cost).ravel()
        down, across = _downhill(cost, slowness, steep)
        following = np.arange(cost.size, dtype=np.int32) + down * self._columns + across

        rows, columns = np.divmod(np.arange(cost.size, dtype=np.int32), self._columns)
        x, y = (columns + 0.5) * cell - 0.5, (rows + 0.5) * cell - 0.5 + top
        self.across, self.down = _turns(following, across, x), _turns(following, down, y)
        wall, here = walls.ravel(), np.arange(cost.size)
        beside, beneath = wall[here + across], wall[here + down * self._columns]
        ways = (self.across, across, x), (self.down, down, y)
        self.corners_across = _corners(following, beside, *ways)
        self.corners_down = _corners(following, beneath, *ways[::-1])
        wide, high, both = (_sums(following, np.abs(s)) for s in (across, down, across * down))
        # 0 where both axes can be flown at once, and 1 where one must wait for the other.
        self.in_turn: Floats = (1 - (both + 2) / (np.minimum(wide, high) + 2)).astype(np.float32)

    def cells(self, x: Floats, y: Floats) -> Ints:
        row = ((y - self._top + 0.5) / self._cell).astype(np.intp).clip(0, self._rows - 1)
        column = ((x + 0.5) / self._cell).astype(np.intp).clip(0, self._columns - 1)
        cells: Ints = row * self._columns + column
        return cells


def _downhill(cost: Floats, slowness: Floats, steep: float) -> tuple[Ints, Ints]:
    """By cell: the first step of its way, down and across. None at the end, or with no way."""
    least = np.full(cost.shape, np.inf)
    steps = np.zeros((2, *cost.shape), np.int32)
    for dy, dx, there in neighbours(cost):
        offer = there + hypot(dy * steep, dx) * slowness
        offer -= SOONER * abs(dy * dx)
        better = (offer < least) & (cost > 0)
        least[better], steps[0, better], steps[1, better] = offer[better], dy, dx
    return steps[0].ravel(), steps[1].ravel()


def _turns(following: Ints, step: Ints, positions: Floats) -> Turns:
    itself = np.arange(len(step), dtype=np.int32)
    heading = step[_followed(np.where(step == 0, following, itself))]
    turns_next = (heading * heading[following] < 0) | (following == itself)
    turn = following[_followed(np.where(turns_next, itself, following))]
    cells = np.unique(turn[following[turn] != turn])
    numbers = np.zeros(len(step), np.int32)
    numbers[cells] = np.arange(1, len(cells) + 1)
    first = numbers[turn]
    position = positions[cells] - CLEARANCE * heading[cells]
    return Turns(first=first, position=np.append(0, position), following=np.append(0, first[cells]))


def _corners(following: Ints, walled: Flags, own: _Way, lead: _Way) -> Corners:
    """A way that slants past a wall's cell is at a corner."""
    turns, step, positions = own
    lead_turns, lead_step, lead_positions = lead
    is_corner = walled & (step != 0) & (lead_step != 0)
    cells = np.append(0, np.flatnonzero(is_corner))
    numbers = np.zeros(len(step), np.int32)
    numbers[cells[1:]] = np.arange(1, len(cells))
    corner = _followed(np.where(is_corner, np.arange(len(step), dtype=np.int32), following))
    return Corners(
        first=numbers[corner] * (lead_turns.first == lead_turns.first[corner]),
        position=positions[cells],
        heading=step[cells],
        lead=lead_positions[following[cells]],
        lead_heading=lead_step[cells],
        turn=turns.first[cells],
    )


def _followed(pointers: Ints) -> Ints:
    """Where each chain of pointers ends. Each round doubles their reach."""
    while not np.array_equal(further := pointers[pointers], pointers):
        pointers = further
    return pointers


def _sums(pointers: Ints, values: Ints) -> Ints:
    """Along each chain of pointers."""
    while (more := values[pointers]).any():
        values, pointers = values + more, pointers[pointers]
    return values
