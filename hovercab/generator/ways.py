"""Where a craft has room to fly, and how far it is from one spot to another."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

CELL = 4
MARGIN = 64  # of a grid, on each side of its field
WAY = 64, 40  # the room that every way has: the bus is 48 by 20

Spot: TypeAlias = tuple[int, int]
Cells: TypeAlias = int  # a set of a grid's cells, one bit for each


class Rect(NamedTuple):
    """A box in whole units."""

    left: int
    top: int
    right: int
    bottom: int

    def grown(self, x: int, y: int) -> "Rect":
        return Rect(self.left - x, self.top - y, self.right + x, self.bottom + y)


class Grid:
    """A field cut into cells. A shape has every cell that it touches, so gaps are never overrated.

    All its rows lie end to end in one integer, so that a shift and an `|` move a whole set.
    """

    def __init__(self, width: int, height: int) -> None:
        self.bounds = Rect(0, 0, width, height)
        self._stride = (width + 2 * MARGIN) // CELL + 1
        self._field = self.box(self.bounds)

    def index(self, x: int, y: int) -> int:
        return (y + MARGIN) // CELL * self._stride + (x + MARGIN) // CELL

    def spot(self, index: int) -> Spot:
        row, column = divmod(index, self._stride)
        return column * CELL - MARGIN, row * CELL - MARGIN

    def has(self, cells: Cells, x: int, y: int) -> bool:
        is_inside = 0 <= x < self.bounds.right and 0 <= y < self.bounds.bottom
        return is_inside and bool(cells & 1 << self.index(x, y))

    def box(self, box: Rect) -> Cells:
        most = self.bounds.grown(MARGIN, MARGIN)
        left, top = max(box.left, most.left), max(box.top, most.top)
        right, bottom = min(box.right, most.right) - 1, min(box.bottom, most.bottom) - 1
        if right < left or bottom < top:
            return 0
        row = (2 << right // CELL - left // CELL) - 1
        return _smeared(row, self._stride, bottom // CELL - top // CELL + 1) << self.index(
            left, top
        )

    def polygon(self, corners: Sequence[Spot]) -> Cells:
        spans, crossings = list[tuple[int, int, int]](), dict[int, list[int]]()
        for ends in pairwise([*corners, corners[0]]):
            (x0, y0), (x1, y1) = sorted(ends, key=lambda spot: spot[1])
            for top in range(y0 // CELL * CELL, y1, CELL) if y0 < y1 else ():
                a = x0 + (x1 - x0) * (max(top, y0) - y0) // (y1 - y0)
                b = x0 + (x1 - x0) * (min(top + CELL, y1) - y0) // (y1 - y0)
                spans.append((top, min(a, b), max(a, b) + (a != b)))
                if top >= y0:
                    crossings.setdefault(top, []).append(a)
            if y0 == y1 and y0 % CELL:
                spans.append((y0 // CELL * CELL, min(x0, x1), max(x0, x1)))
        for top, xs in crossings.items():
            xs.sort()
            spans += [(top, *ends) for ends in zip(xs[::2], xs[1::2], strict=True)]
        most, rows = self.bounds.grown(MARGIN, MARGIN), dict[int, int]()
        for top, left, right in spans:
            first, last = max(left, most.left), min(right, most.right) - 1
            if first <= last and most.top <= top < most.bottom:
                bits = (2 << (last + MARGIN) // CELL) - (1 << (first + MARGIN) // CELL)
                rows[top] = rows.get(top, 0) | bits
        return sum(bits << self.index(-MARGIN, top) for top, bits in rows.items())

    def grown(self, cells: Cells, width: int, height: int) -> Cells:
        """The middles of all boxes of this size that would touch these cells within the field."""
        columns, rows = width // CELL, height // CELL
        cells = _smeared(_smeared(cells & self._field, 1, columns), self._stride, rows)
        return (cells >> (rows - 1) // 2 * self._stride + (columns - 1) // 2) & self._field

    def ways(self, solid: Cells) -> Cells:
        """Where a craft's middle can be, with all the room of a way around it."""
        return self.box(self.bounds.grown(-WAY[0] // 2, 0)) & ~self.grown(solid, *WAY)

    def flood(self, start: Cells, ways: Cells) -> "Flood":
        waves, down = [start & ways], self._stride
        while True:
            last = waves[-1]
            wave = (last | last << 1 | last >> 1 | last << down | last >> down) & ways
            if wave == last:
                return Flood(self, waves)
            waves.append(wave)


class Flood(NamedTuple):
    """All that can be reached from a start: each wave goes one cell further."""

    grid: Grid
    waves: list[Cells]

    def reaches(self, goal: Cells) -> bool:
        return bool(self.waves[-1] & goal)

    def distance(self, goal: Cells) -> int:
        """Across and up added together, so it is never too short. The goal must be reached."""
        return CELL * bisect_left(self.waves, True, key=lambda wave: bool(wave & goal))

    def route(self, goal: Cells) -> list[Spot]:
        """A shortest way, as straight as it can be, back from the goal."""
        grid, steps = self.grid, self.distance(goal) // CELL
        home_x, home_y = grid.spot(self.waves[0].bit_length() - 1)
        route = [grid.spot((self.waves[steps] & goal).bit_length() - 1)]
        far_x, far_y = route[0][0] - home_x, route[0][1] - home_y
        for wave in reversed(self.waves[:steps]):
            x, y = route[-1]
            beside = (x - CELL, y), (x + CELL, y), (x, y - CELL), (x, y + CELL)
            nearer = [spot for spot in beside if wave >> grid.index(*spot) & 1]
            route.append(
                min(nearer, key=lambda it: abs((it[0] - home_x) * far_y - (it[1] - home_y) * far_x))
            )
        return route


def _smeared(cells: Cells, step: int, count: int) -> Cells:
    """`count` copies, each a step further on."""
    done = 1
    while done < count:
        more = min(done, count - done)
        cells |= cells << more * step
        done += more
    return cells
