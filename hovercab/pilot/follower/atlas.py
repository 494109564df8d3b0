"""The follower's map, and roomy ways across it.

What takes long is a generator, which yields after about half a millisecond's work.
"""

from collections.abc import Generator
from itertools import islice, product
from math import ceil, sqrt
from typing import TypeAlias, TypeVar

import numpy as np

from components.base import Value
from components.flight import Body
from components.units import CEILING, TOP
from hovercab.pilot.arrays import Flags, Floats, Ints, index_within
from hovercab.pilot.follower.eyes import Craft, Goal, Layout, Sight
from hovercab.pilot.follower.tracks import Places
from hovercab.pilot.shortest_ways import spreading, way_down
from systems.shared.raster import covered

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]

FINEST_CELL, MOST_CELLS = 4, 200_000
TILE = 160  # units: the map is made, and mended, in squares of about this size
AMPLE_ROOM = 30
HOVER_ROOM = 20  # that it likes to have all round, before it sinks onto a deck
LANE_BERTH = 14
SMOOTHINGS = 48

# How much longer than open sky a place counts.
BESIDE_A_WALL = 4.0
IN_A_SQUEEZE = 1000.0
IN_A_LANE = 3.0
WHILE_BUSY = 30.0
BY_A_PASSAGE = 30.0


class Berth(Value):
    """Where to come down on a deck."""

    inset: float  # of the craft, from the deck's left end
    leeway: float  # to either side
    height: float  # to hover at


class Atlas:
    """A grid of how much room a craft has, by the place of its top left corner."""

    def __init__(self, size: complex, craft: Craft) -> None:
        self.covers = size, craft.size
        self.layout = Layout(size=size, walls={}, passages=[])  # as it was last mapped
        self._size, self._top = craft.size, -ceil(craft.size.imag)
        self._cell = cell = max(FINEST_CELL, ceil(sqrt(size.real * size.imag / MOST_CELLS)))
        self._xs = np.arange(0, max(1, size.real - craft.size.real + 1), cell)
        self._ys = np.arange(self._top, size.imag + cell, cell)
        self._room = np.zeros((len(self._ys), len(self._xs)), np.int8)
        self._unmapped = np.ones(self._room.shape, bool)

    def room(self, places: Places) -> Ints:
        return self._room[self._cells(places)]

    def update(self, layout: Layout) -> Work[None]:
        """Map what has changed."""
        old, new = self.layout.walls, layout.walls
        for thing, (body, _) in (*old.items(), *new.items()):
            if old.get(thing) != new.get(thing):
                self._unmapped[self._near(*_corners(body), AMPLE_ROOM + self._cell)] = True
        span = max(1, TILE // self._cell)
        for row, column in product(*(range(0, count, span) for count in self._room.shape)):
            tile = slice(row, row + span), slice(column, column + span)
            if self._unmapped[tile].any():
                self._room[tile] = self._survey(layout, self._ys[tile[0]], self._xs[tile[1]])
                self._unmapped[tile] = False
                yield
        self.layout = layout

    def berth(self, deck: complex, width: float, craft: Craft) -> Berth | None:
        """On a deck with its corner in this place; None if there is no room."""
        foot = min(craft.gear.left_foot, self._size.real - craft.gear.right_foot)
        insets = np.arange(-foot, width - self._size.real + foot + 1)
        heights = np.arange(self._cell, 2 * HOVER_ROOM + self._cell, 2)[:, None]
        places = deck + insets - 1j * (self._size.imag + heights)
        room = np.minimum(self.room(places), heights)  # a deck that moves is not on the map
        room *= (places.real >= 0) & (places.real < self._xs[-1] + self._cell)
        if not room[0].any():
            return None
        ends = np.flatnonzero(~np.pad(room[0] > 0, 1)) - 1
        after = ends.searchsorted(columns := np.arange(len(insets)))
        leeway = np.minimum(ends[after] - columns, columns - ends[after - 1])
        liking = np.minimum(room, HOVER_ROOM) + np.minimum(leeway, HOVER_ROOM)
        liking = (liking + (leeway - heights) / 100) * np.logical_and.accumulate(room > 0)
        row, column = divmod(int(liking.argmax()), len(insets))
        return Berth(inset=insets[column], leeway=int(leeway[column]), height=int(heights[row, 0]))

    def way(self, start: complex, end: complex, sight: Sight) -> Work[Places | None]:
        """It ends short, in a passage, if that leads nearer to the end."""
        busy = np.zeros(self._room.shape)  # the share of the time that traffic is there
        for thing in sight.traffic.values():
            seen = np.append(thing.past, thing.places[:40])
            for place in seen[np.linspace(0, len(seen) - 1, 32).astype(int)].tolist():
                busy[self._near(place, place + thing.size, LANE_BERTH)] += 1 / 32
            yield
        slowness = _SLOWNESS[self._room] + WHILE_BUSY * busy**2 + IN_A_LANE * (busy > 0)
        leaps = []
        for entry, exit_ in self.layout.passages:
            slowness[self._near(*_corners(entry), 0)] += BY_A_PASSAGE
            cells = np.zeros(self._room.shape, bool)
            cells[self._cell_at(self._centred(entry))] = True
            leaps.append((cells, self._cell_at(self._centred(exit_))))
        goal = np.full(self._room.shape, np.inf)
        goal[self._cell_at(self._fitted(end))] = 0
        costs, work = spreading(goal, slowness, 1, 1, leaps)
        first = self._cell_at(self._fitted(start))
        for settled in islice(work, 0, None, 6):
            if costs[first] <= settled:
                break
            yield
        if not np.isfinite(costs[first]):
            return None
        yield
        rows, columns = np.array(way_down(costs, *first)).T
        way = np.array([start, *(self._xs[columns] + 1j * self._ys[rows])[1:]])
        way = np.append(way, way[-1] + 0.1 if costs[rows[-1], columns[-1]] else end)
        yield from self._smooth(way)
        return way

    def end_for(self, goal: Goal, place: complex, berth: Berth | None) -> complex:
        """Where the craft is to be, when its goal's corner is in a place."""
        if berth:
            return place + berth.inset - 1j * (self._size.imag + berth.height)
        middle = place + (goal.forecast.size - self._size) / 2
        if (place + goal.forecast.size).imag <= CEILING:  # the gate
            return complex(middle.real, TOP - self._size.imag - 3 * self._cell)
        return self._fitted(middle)

    def _survey(self, layout: Layout, ys: Floats, xs: Floats) -> Ints:
        """The room in a tile: in how many rounds what is blocked grows to reach each place."""
        width, height = ceil(self._size.real), ceil(self._size.imag)
        left, top = int(xs[0]) - AMPLE_ROOM, int(ys[0]) - AMPLE_ROOM
        columns = int(xs[-1]) + AMPLE_ROOM + width - left
        rows = int(ys[-1]) + AMPLE_ROOM + height - top
        solid = covered(layout.walls.values(), left, top, columns, rows)
        solid[max(0, int(layout.size.imag) - top) :] = True
        clear = _clear_for(_clear_for(~solid.T, width).T, height)
        cells = slice(AMPLE_ROOM, -AMPLE_ROOM, self._cell)
        room = np.zeros((len(ys), len(xs)), np.int8)
        for grown in range(AMPLE_ROOM):
            room += clear[cells, cells]
            tall = clear[:-2] & clear[1:-1] & clear[2:]
            wide = tall if grown % 2 else clear[1:-1]  # squares and crosses in turn: near a circle
            clear[1:-1, 1:-1] = wide[:, :-2] & tall[:, 1:-1] & wide[:, 2:]
        return room

    def _smooth(self, way: Places) -> Work[None]:
        """Round its corners, as far as that costs little room."""
        least = np.maximum(0.85 * self.room(way[1:-1]) - self._cell / 2, 1)
        for done in range(SMOOTHINGS):
            rounder = (way[:-2] + way[1:-1] + way[2:]) / 3
            np.copyto(way[1:-1], rounder, where=self.room(rounder) >= least)
            if done % 12 == 0:
                yield

    def _fitted(self, place: complex) -> complex:
        """A place, or if the craft does not fit there, the roomiest nearby."""
        if self._room[self._cell_at(place)]:
            return place
        offsets = np.arange(-3, 4) * self._cell
        around = (place + offsets + 1j * offsets[:, None]).ravel()
        return complex(around[(self.room(around) - abs(around - place) / 2).argmax()])

    def _centred(self, body: Body) -> complex:
        return (sum(_corners(body)) - self._size) / 2

    def _near(self, first: complex, last: complex, berth: float) -> tuple[slice, slice]:
        """The cells in which the craft is within a berth of the box with these corners."""
        first, last = first - self._size - berth * (1 + 1j), last + berth * (1 + 1j)
        rows = (max(0, ceil((y - self._top) / self._cell)) for y in (first.imag, last.imag))
        return slice(*rows), slice(*(max(0, ceil(x / self._cell)) for x in (first.real, last.real)))

    def _cells(self, places: Places) -> tuple[Ints, Ints]:
        rows = index_within((places.imag - self._top) / self._cell + 0.5, len(self._ys))
        return rows, index_within(places.real / self._cell + 0.5, len(self._xs))

    def _cell_at(self, place: complex) -> tuple[int, int]:
        row, column = self._cells(np.array(place))
        return int(row), int(column)


_ROOMS = np.arange(1, AMPLE_ROOM + 1)
_SLOWNESS = np.append(
    np.inf, 1 + BESIDE_A_WALL * (1 - _ROOMS / AMPLE_ROOM) ** 2 + IN_A_SQUEEZE / _ROOMS**2
)


def _corners(body: Body) -> tuple[complex, complex]:
    return complex(body.x, body.y), complex(body.x + body.width, body.y + body.height)


def _clear_for(clear: Flags, length: int) -> Flags:
    """Whether so many rows from each one down are clear."""
    done = 1
    while done < length:
        more = min(done, length - done)
        clear, done = clear[:-more] & clear[more:], done + more
    return clear
