"""The shortest way to a goal from everywhere, told as where it turns round on each axis."""

import numpy as np

from components.base import Value
from hovercab.pilot.arrays import Flags, Floats, Ints, index_within
from hovercab.pilot.shortest_ways import NEIGHBOURS, Leap, neighbours, one_step_on, settle

CLEARANCE = 2.0  # beyond the middle of the cell in which the way turns
NO_WAY = 1000.0  # seconds
HOLDING_A_LINE = 3.0  # times slower, where the craft cannot hold still
SHORT_DRIFT = 24  # units
SOONER = 1e-7  # of ways that are as long, it takes the one that slants first


class Turns(Value):
    """Where ways turn round, on one axis. Turn 0 is the end of the way, and follows itself."""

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


class Terrain(Value):
    """The field as square cells, and how hard it is to cross each."""

    cell: int
    top: int
    slowness: Floats  # times that of open sky; `inf` in a wall
    crossing: Floats  # seconds in open sky: to the left, to the right, up and down
    adrift: Flags  # the craft cannot hold still here
    cracks: Flags | bool = False  # it must creep here
    lanes: Flags  # something passes here
    walls: Flags  # that a way turns round
    leaps: list[Leap]


class Course:
    """The quickest way to some cells of a row from every other: a cost-to-go map, and its turns."""

    def __init__(self, terrain: Terrain, end: tuple[int, slice]) -> None:
        self._cell, self._top = cell, top = terrain.cell, terrain.top
        self._rows, self._columns = terrain.slowness.shape
        steps = _steps(terrain)
        padded = np.pad(np.full(terrain.slowness.shape, np.inf), 1, constant_values=np.inf)
        cost, band = padded[1:-1, 1:-1], 3 * float(np.median(terrain.crossing.min(axis=0)))
        cost[end] = 0
        # The search goes backward: a neighbour's step to a known cell goes the opposite way.
        opposite = np.arange(len(NEIGHBOURS))[::-1] * padded.size
        into = np.pad(steps, ((0, 0), (1, 1), (1, 1)), constant_values=np.inf)
        settle(padded, lambda cells: into.take(cells + opposite), band, terrain.leaps)
        self.leads_there: Flags = np.isfinite(cost).ravel()
        # The rim of a wall gets a figure too, and so does a spare row and column, to blend with.
        seconds = np.minimum(one_step_on(cost, band, band), NO_WAY)
        self._seconds = np.pad(seconds, (0, 1), "edge").astype(np.float32)

        down, across, offered = _downhill(cost, steps)
        self.leaps: Flags = (
            self.leads_there & (offered > cost.ravel() + band / 3) & (cost > 0).ravel()
        )
        down, across = down * ~self.leaps, across * ~self.leaps
        here = np.arange(cost.size, dtype=np.int32)
        following = here + down * self._columns + across
        rows, columns = np.divmod(here, self._columns)
        x, y = (columns + 0.5) * cell - 0.5, (rows + 0.5) * cell - 0.5 + top
        self.across, self.down = _turns(following, across, x), _turns(following, down, y)
        wall = terrain.walls.ravel()
        beside, beneath = wall[here + across], wall[here + down * self._columns]
        ways = (self.across, across, x), (self.down, down, y)
        self.corners_across = _corners(following, beside, *ways)
        self.corners_down = _corners(following, beneath, *ways[::-1])
        wide, high, both = (_sums(following, np.abs(s)) for s in (across, down, across * down))
        # 0 where both axes can be flown at once, and 1 where one must wait for the other.
        self.in_turn: Floats = (1 - (both + 2) / (np.minimum(wide, high) + 2)).astype(np.float32)
        # Where the way goes through a leap or is not under the jets' control, turns say little.
        drifts = _sums(
            following,
            (terrain.adrift | terrain.cracks).ravel() * (following != here).astype(np.int32),
        )
        self.is_plain: Flags = (drifts * cell < SHORT_DRIFT) & ~self.leaps[_followed(following)]

    def cells(self, x: Floats, y: Floats) -> Ints:
        row = index_within((y + (0.5 - self._top)) / self._cell, self._rows)
        cells: Ints = row * self._columns + index_within((x + 0.5) / self._cell, self._columns)
        return cells

    def seconds(self, x: Floats, y: Floats) -> Floats:
        """At cruising speed. It is blended between cells, so that the least progress shows."""
        row, down = _split((y + (0.5 - self._top)) / self._cell - 0.5, self._rows)
        column, across = _split((x + 0.5) / self._cell - 0.5, self._columns)
        flat, width = self._seconds.reshape(-1), self._columns + 1
        corner = row * width + column
        upper, lower = flat.take(corner), flat[width:].take(corner)
        upper += (flat[1:].take(corner) - upper) * across
        lower += (flat[width + 1 :].take(corner) - lower) * across
        blended: Floats = upper + (lower - upper) * down
        return blended


def _split(place: Floats, cells: int) -> tuple[Ints, Floats]:
    place = np.minimum(np.maximum(place, 0), cells - 1)
    whole = place.astype(np.intp)
    return whole, (place - whole).astype(np.float32)


def _steps(terrain: Terrain) -> Floats:
    """By neighbour and cell: the seconds to it."""
    left, right, up, down = terrain.crossing
    straight = np.where(terrain.adrift, HOLDING_A_LINE, 1)
    steps = [
        np.hypot(abs(dx) * (right if dx > 0 else left), abs(dy) * (down if dy > 0 else up))
        * (1 if dx and dy else straight)
        * terrain.slowness
        for dy, dx in NEIGHBOURS
    ]
    return np.array(steps)


def _downhill(cost: Floats, steps: Floats) -> tuple[Ints, Ints, Floats]:
    """By cell: the first step of its way, down and across, and the cost by that step."""
    least = np.full(cost.shape, np.inf)
    first = np.zeros((2, *cost.shape), np.int32)
    for (dy, dx, there), step in zip(neighbours(cost), steps, strict=True):
        offer = there + step - SOONER * abs(dy * dx)
        better = (offer < least) & (there < cost)
        least[better], first[0, better], first[1, better] = offer[better], dy, dx
    return first[0].ravel(), first[1].ravel(), least.ravel()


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
