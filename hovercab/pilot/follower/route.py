"""A line to follow: how fast a careful person takes it, and when they let traffic pass."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import product
from math import sqrt

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from components.base import Value
from components.units import STEPS_PER_SECOND
from hovercab.pilot.arrays import Floats, Ints, index_within
from hovercab.pilot.follower.eyes import Sight
from hovercab.pilot.follower.skills import Skill
from hovercab.pilot.follower.tracks import Forecast, Places

CRAWL, TOP_SPEED = 20.0, 120.0
SPEED_FOR_ROOM = 3.5  # units/s more, for each unit between the craft and the nearest wall
WEAKEST_PUSH = 10.0
BOOST_SHARE = 0.3  # of the time, since a rocket fires only while the main jet rests
EAGERNESS = 1.8  # units/s toward where it wants to be, for each unit that it is off

TICK = 0.25
AHEAD = np.arange(1, 17) * TICK  # the moments that it imagines
STILL_ASIDE = 0.75 ** np.arange(1, 17)  # of its distance from the way, at each
TRAFFIC_BERTH = 12.0
WALL_BERTH = 13.0  # that it keeps when it swerves
DREAD = 60.0  # units of its way that it would give up, to be a unit further from traffic
# The choices that it weighs: how far on to stop, for how many seconds, and how far to swerve.
STOPS, WAITS, SWERVES = np.array(
    [
        (*stop, swerve)
        for stop in [(0, 0), *product((-40, 0, 25, 60, 110), (1, 2, 4))]
        for swerve in (0, -22, 22)
    ]
).T


class Choice(Value):
    """What to do about traffic just now."""

    stop: float | None = None  # how far on
    swerve: float = 0.0  # to the right of its heading


class Route:
    """A way, with the speed for each of its points."""

    def __init__(self, way: Places, room: Ints, sight: Sight, skill: Skill, *, stops: bool) -> None:
        self.way, self.room, self._late = way, room, skill.late
        self.along = np.append(0, abs(np.diff(way)).cumsum())
        nearby = sliding_window_view(np.pad(room, (3, 14), mode="edge"), 18)
        self._elbow_room = np.maximum(nearby.min(axis=1) - WALL_BERTH, 0)
        slopes = np.gradient(way)
        strides = np.maximum(abs(slopes), 0.1)
        self.headings = slopes / strides
        self.brakes, self._pickups, turns = (
            skill.effort * _most(sight, pushes)
            for pushes in (-self.headings, self.headings, np.gradient(self.headings) / strides)
        )
        speeds = np.minimum(CRAWL + SPEED_FOR_ROOM * room, TOP_SPEED) * skill.pace
        speeds = np.maximum(np.minimum(speeds, np.sqrt(turns)), CRAWL)
        # At the start, the nearest wall is the deck that it is leaving.
        leaving = int(np.argmax(np.diff(room, append=-1) < 0))
        speeds[:leaving] = np.maximum(speeds[:leaving], speeds[leaving])
        if stops:
            speeds[-1] = CRAWL
        # No faster than lets it brake for every point that is still to come.
        braked = 2 * np.append(0, (self.brakes[:-1] * np.diff(self.along)).cumsum())
        self.speeds = np.sqrt(np.minimum.accumulate((speeds**2 + braked)[::-1])[::-1] - braked)
        self._plainly = [
            it.tolist() for it in (self.along, self.speeds, self.brakes, self._pickups)
        ]

    @property
    def seconds(self) -> float:
        return float((np.diff(self.along) / self.speeds[1:]).sum())

    def swerve_at(self, point: Ints | int, swerve: Floats | float) -> Places:
        """The offset from the way, as far as there is room for it."""
        room = self._elbow_room[point]
        return np.asarray(1j * self.headings[point] * np.minimum(np.maximum(swerve, -room), room))

    def choose(
        self,
        point: int,
        place: complex,
        speed: complex,
        traffic: Sequence[Forecast],
        sight: Sight,
        caution: float,
    ) -> Choice:
        """Imagine each choice for some seconds, and take the one that gets furthest in safety."""
        size, berth = sight.craft.size, caution * TRAFFIC_BERTH
        when = sight.step + (self._late + AHEAD) * sight.tempo * STEPS_PER_SECOND
        if not traffic:
            return Choice()
        # How far each thing's middle is from the craft's corner when they touch.
        things = [(it.at(when) + (it.size - size) / 2, (it.size + size) / 2) for it in traffic]
        onward = self._going_on(point, place, speed)
        if all(_gaps(onward - middles, reach).min() >= berth for middles, reach in things):
            return Choice()
        stretch = self.way[max(0, point - 10) : point + 100 : 4, None]
        things = [it for it in things if _gaps(stretch - it[0], it[1]).min() < 2 * berth]
        if not things:
            return Choice()

        here = self.along[point]
        gone = np.full(len(STOPS), here)
        pace = np.full(len(STOPS), (speed * self.headings[point].conjugate()).real)
        at, aside = np.full(len(STOPS), point), np.full(len(STOPS), place - self.way[point])
        places, progress = np.empty((len(STOPS), len(AHEAD)), complex), np.zeros(len(STOPS))
        for n, seconds in enumerate(AHEAD):
            to_stop = np.where(seconds <= WAITS, here + STOPS, self.along[-1]) - gone
            wanted = np.minimum(self.speeds[at], toward(to_stop, self.brakes[at]))
            change = np.maximum(wanted - pace, -1.3 * TICK * self.brakes[at])
            change = np.minimum(change, 1.3 * TICK * self._pickups[at])
            gone, pace = np.maximum(gone + (pace + change / 2) * TICK, 0), pace + change
            at = index_within(self.along.searchsorted(gone), len(self.along))
            aside += (self.swerve_at(at, SWERVES) - aside) * 0.25
            places[:, n] = self.way[at] + aside
            progress += self.along[at] * seconds / AHEAD.sum()
        gaps = np.min([_gaps(places - middles, reach) for middles, reach in things], axis=0)
        danger = (np.maximum(berth - gaps, 0) / (1 + AHEAD)).sum(axis=1)
        best = int((progress - DREAD * danger - abs(SWERVES) / 3 - WAITS).argmax())
        return Choice(stop=STOPS[best] if WAITS[best] else None, swerve=SWERVES[best])

    def _going_on(self, point: int, place: complex, speed: complex) -> Places:
        """The first of those choices alone, since mostly it is safe and no other need be tried."""
        along, speeds, brakes, pickups = self._plainly
        gone, at, points = along[point], point, []
        pace = (speed * complex(self.headings[point]).conjugate()).real
        for _ in range(len(AHEAD)):
            to_stop = max(0.0, along[-1] - gone)
            wanted = min(speeds[at], EAGERNESS * to_stop, sqrt(2 * brakes[at] * to_stop))
            change = min(max(wanted - pace, -1.3 * TICK * brakes[at]), 1.3 * TICK * pickups[at])
            gone, pace = max(gone + (pace + change / 2) * TICK, 0), pace + change
            points.append(at := min(bisect_left(along, gone), len(along) - 1))
        return np.asarray(self.way[points] + (place - self.way[point]) * STILL_ASIDE)


def toward(way: Floats | float, braking: Floats | float = 35.0) -> Floats:
    """The speed at which to make for a place, so as to stop there."""
    far = np.abs(way)
    speed: Floats = np.copysign(np.minimum(EAGERNESS * far, np.sqrt(2 * braking * far)), way)
    return speed


def _gaps(offsets: Places, reach: complex) -> Floats:
    gaps: Floats = np.maximum(abs(offsets.real) - reach.real, abs(offsets.imag) - reach.imag)
    return gaps


def _most(sight: Sight, pushes: Places) -> Floats:
    """How many times each of these pushes the jets can give, in the wind of the moment."""
    craft, wind = sight.craft, sight.push.real
    across = craft.side + BOOST_SHARE * craft.boost + np.minimum(0, np.sign(pushes.real) * wind)
    down = np.where(pushes.imag > 0, craft.gravity + craft.down / 2, craft.up - craft.gravity)
    shares = np.abs([pushes.real, pushes.imag]) / np.maximum([across, down], WEAKEST_PUSH)
    most: Floats = 1 / np.maximum(shares.max(axis=0), 1e-4)
    return most
