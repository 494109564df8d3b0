"""A line to follow: how fast a careful person takes it, and where it crosses traffic."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from components.base import Value
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.model.motion import MEAN_FLUTTER, Model
from tools.clumsy.traffic import Swinger

TOP_SPEED = 120.0
CRAWL = 20.0
SPEED_FOR_ROOM = 3.5  # units/s more, for each unit between the craft and the nearest wall
EFFORT = 0.45  # the share of a jet that it counts on; the rest is for its mistakes
WEAKEST_PUSH = 10.0

LANE_BERTH = 16.0  # that it keeps from a lane while it waits
SHORTEST_REFUGE = 15.0  # lanes with less way between them are crossed in one go

Traffic = Sequence[tuple[Swinger, int]]  # each with the first point at which it matters


class Crossing(Value):
    """A stretch of a route, by its points, and what passes there."""

    first: int
    last: int
    traffic: tuple[Swinger, ...]


class Route:
    def __init__(
        self, way: Floats, room: Ints, traffic: Traffic, model: Model, *, lands: bool
    ) -> None:
        self.way, self.room = way, room
        self.along = np.append(0, np.hypot(*np.diff(way, axis=0).T).cumsum())
        self.length = float(self.along[-1])
        slopes = np.gradient(way, axis=0)
        strides = np.maximum(np.hypot(*slopes.T), 0.1)[:, None]
        headings = slopes / strides
        bends = np.gradient(headings, axis=0) / strides

        speeds = np.minimum(TOP_SPEED, CRAWL + SPEED_FOR_ROOM * room)
        speeds = np.minimum(speeds, np.sqrt(_most(model, bends)))
        speeds = np.maximum(speeds, CRAWL)
        # At the start, the nearest wall is the deck that it is leaving.
        leaving = int(np.argmax(np.diff(room, append=-1) < 0))
        speeds[:leaving] = np.maximum(speeds[:leaving], speeds[leaving])
        if lands:
            speeds[-1] = CRAWL
        self.brakes = _most(model, -headings)
        for n in reversed(range(len(way) - 1)):
            gap = self.along[n + 1] - self.along[n]
            speeds[n] = min(speeds[n], sqrt(speeds[n + 1] ** 2 + 2 * self.brakes[n] * gap))
        self.speeds, self._pickups = speeds, _most(model, headings)

        self.points: list[list[float]] = way.tolist()  # quicker than arrays, one at a time
        self.headings: list[list[float]] = headings.tolist()
        self.seconds = float(self.timetable(0, len(way) - 1, 0)[-1])
        self.crossings = self._crossings(traffic)

    def timetable(self, first: int, last: int, speed: float) -> Floats:
        """The seconds to each of these points, from the first at a speed."""
        part = slice(first, last + 1)
        gaps = np.diff(self.along[part], prepend=self.along[first])
        reached = np.sqrt(speed**2 + (2 * self._pickups[part] * gaps).cumsum())
        seconds: Floats = (gaps / np.clip(reached, CRAWL, self.speeds[part])).cumsum()
        return seconds

    def _crossings(self, traffic: Traffic) -> list[Crossing]:
        x, y = self.way.T
        points = np.arange(len(x))
        lanes = np.array([each.lane_holds(x, y, LANE_BERTH) & (points >= n) for each, n in traffic])
        if not lanes.any():
            return []
        inside = np.flatnonzero(lanes.any(axis=0))
        refuges = np.flatnonzero(np.diff(self.along[inside]) > SHORTEST_REFUGE) + 1
        return [
            Crossing(
                first=int(part[0]),
                last=int(part[-1]),
                traffic=tuple(each for n, (each, _) in enumerate(traffic) if lanes[n, part].any()),
            )
            for part in np.split(inside, refuges)
        ]


def _most(model: Model, pushes: Floats) -> Floats:
    """How many times each of these pushes it counts on getting from the jets."""
    jets, (x, y) = model.jets, pushes.T
    wind = model.wind.steady + np.array([0, MEAN_FLUTTER * model.wind.gust])
    across = np.where(x > 0, jets.side + wind.min(), jets.side - wind.max())
    down = np.where(y > 0, model.gravity + jets.down / 2, jets.up - model.gravity)
    shares = np.abs([x, y]) / (EFFORT * np.maximum([across, down], WEAKEST_PUSH))
    most: Floats = 1 / np.maximum(shares.max(axis=0), 1e-6)
    return most
