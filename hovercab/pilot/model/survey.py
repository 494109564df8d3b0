"""All that the pilot knows of a world before it flies."""

from math import inf, sqrt
from statistics import harmonic_mean

import numpy as np

from components.base import Entity
from components.units import CEILING, TOP
from hovercab.pilot.arrays import Flags, Floats, Ints, nearest
from hovercab.pilot.knowledge import knowledge_of
from hovercab.pilot.model.chart import Chart, standing_pose
from hovercab.pilot.model.motion import Model
from hovercab.pilot.model.traffic import Traffic
from hovercab.play.flight import Flight

RUN_UP = 100  # the length of a usual stretch, which sets the cruising speed
WEAKEST_PUSH = 5.0
NO_WAY = 1000.0  # seconds, in a map
AS_GOOD_AS_CLOSED = 100.0  # times slower than open sky
ALWAYS_BUSY = 0.999

Stop = Entity | None  # a deck, or None for the gate


class Survey:
    def __init__(self, flight: Flight, deadline: float = inf) -> None:
        world, craft = flight.world, flight.craft
        self.model = model = Model(world, craft)
        self.knowledge = knowledge_of(flight)
        self.traffic = Traffic(flight, model, deadline, foreign=bool(self.knowledge.unknown))
        self.chart = Chart(world, craft, self.traffic.moving)
        jets, wind = model.jets, model.mean_wind
        self.cruise_x = _cruise(jets.side - wind, jets.side + wind)
        self.cruise_y = _cruise(jets.up - model.gravity, jets.down + model.gravity)

    def open_toward(self, stop: Stop) -> Flags:
        """The open positions. The gate is open only on the way to it."""
        if stop is None:
            return self.chart.open
        below_ceiling: Flags = np.arange(self.chart.rows) + self.chart.top >= CEILING
        return self.chart.open & below_ceiling[:, None]

    def arrivals(self, stop: Stop) -> Flags:
        """Where the craft stands on a deck, at some time, or is out of the gate."""
        chart, model, traffic = self.chart, self.model, self.traffic
        ys = np.arange(chart.rows) + chart.top
        xs = np.arange(chart.columns)
        if stop is None:
            outside: Flags = ys + model.height < TOP
            return chart.open & outside[:, None]

        thing = traffic.index(stop)
        deck_x, deck_y = traffic.places(thing)
        tops = nearest(deck_y - model.height)
        level = (ys >= tops.min()) & (ys <= tops.max())
        arrivals = np.zeros(chart.open.shape, bool)
        for faces_left, (left, right) in enumerate(model.feet):
            ends = nearest(
                np.array([deck_x.min() - left, deck_x.max() + traffic.width[thing] - right])
            )
            over = (xs >= ends[0]) & (xs <= ends[1])
            fits = ~chart.blocked[standing_pose(bool(faces_left)), level]
            arrivals[level] |= fits & over
        return arrivals

    def busyness(self, but: Stop, cell: int) -> Floats:
        """For every `cell`-th position, the part of the time that a lift or a mover is there."""
        model = self.model
        traffic = self.traffic
        rows, columns = self._every(cell)
        free = np.ones((len(rows), len(columns)), np.float32)
        for thing in np.flatnonzero(traffic.uncharted).tolist():
            if traffic.entities[thing] == but:
                continue
            xs, ys = traffic.places(thing)
            # The corners of the craft's box are empty, so it counts as a little smaller.
            lefts, rights = nearest(xs - model.width + 2), nearest(xs + traffic.width[thing] - 1)
            tops, bottoms = nearest(ys - model.height + 3), nearest(ys + traffic.height[thing])
            wide = slice(*columns.searchsorted([lefts.min(), rights.max()]))
            high = slice(*rows.searchsorted([tops.min(), bottoms.max()]))
            across = (lefts[:, None] <= columns[wide]) & (columns[wide] < rights[:, None])
            down = (tops[:, None] <= rows[high]) & (rows[high] < bottoms[:, None])
            free[high, wide] *= 1 - down.T.astype(np.float32) @ across.astype(np.float32) / len(xs)
        return 1 - free

    def lifts_at_their_lowest(self, cell: int) -> Flags:
        """Where a craft would touch them. It may fly in a lift's lane, but never through a lift."""
        model = self.model
        traffic = self.traffic
        ys, xs = self._every(cell)
        touching = np.zeros((len(ys), len(xs)), bool)
        for thing in np.flatnonzero(traffic.uncharted & traffic.is_deck).tolist():
            lefts, tops = traffic.places(thing)
            x, y = lefts[tops.argmax()], tops.max()
            across = (x - model.width < xs) & (xs < x + traffic.width[thing])
            touching[(y - model.height / 2 < ys) & (ys < y + traffic.height[thing])] |= across
        return touching

    def _every(self, cell: int) -> tuple[Ints, Ints]:
        """The y of every `cell`-th row of the chart, and the x of every such column."""
        chart = self.chart
        return np.arange(0, chart.rows, cell) + chart.top, np.arange(0, chart.columns, cell)


def _cruise(one_way: float, other_way: float) -> float:
    pushes = [max(WEAKEST_PUSH, one_way), max(WEAKEST_PUSH, other_way)]
    return sqrt(RUN_UP * harmonic_mean(pushes))
