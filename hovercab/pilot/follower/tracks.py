"""Where things have been seen, and so where they are expected."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.flight import Body
from components.mask import Mask
from components.units import STEP, steps
from hovercab.pilot.arrays import Floats

Places: TypeAlias = NDArray[np.complex128]

GLANCE = steps(0.1)  # between two places of a track
REMEMBERED, FORESEEN = 400, 80  # places
SHORTEST_ROUND = 10  # places
AT_REST_AFTER = steps(3)
LIKENESS = 1.5  # units by which two moments may differ and look the same, on top of a stride
LONGEST_STRIDE = 60.0  # more is a jump
COURSE_HELD = 1.5  # seconds

_AHEAD = np.arange(FORESEEN)


@dataclass
class Forecast:
    """The places at which a thing is expected, one for each glance from a step on."""

    size: complex
    step: int
    past: Places
    foresee: Callable[[Places], Places]  # from the past; most forecasts are never asked

    @cached_property
    def places(self) -> Places:
        return self.foresee(self.past)

    @property
    def place(self) -> complex:
        return complex(self.past[-1])

    def at(self, step: Floats | float) -> Places:
        glances = (step - self.step) / GLANCE
        return np.asarray(np.interp(glances, _AHEAD[: len(self.places)], self.places))

    def motion(self, step: float) -> tuple[complex, complex]:
        """Its place and its speed."""
        now, then = self.at(np.array([step, step + GLANCE])).tolist()
        return now, (then - now) / (GLANCE * STEP)


class Track:
    """The places at which one thing has been seen, and its latest shape."""

    def __init__(self, body: Body, mask: Mask, step: int) -> None:
        place, speed = complex(body.x, body.y), complex(body.vx, body.vy)
        self.past = np.array([place - speed * GLANCE * STEP, place])
        self.shape, self._step = (box_of(body), copy(mask)), step
        self._still_from = step + AT_REST_AFTER * bool(speed)
        self.moves = bool(speed)

    def see(self, body: Body, mask: Mask, step: int) -> None:
        before, its_mask = self.shape
        if has_moved := body.x != before.x or body.y != before.y:
            self._still_from = step + AT_REST_AFTER
        if has_moved or (body.width, body.height, mask) != (before.width, before.height, its_mask):
            self.shape = box_of(body), copy(mask)
        self.moves = step < self._still_from
        if self.moves and step > self._step:
            self.past = np.concatenate((self.past[-REMEMBERED:], [complex(body.x, body.y)]))
        self._step = step

    def forecast(self) -> Forecast:
        size = complex(self.shape[0].width, self.shape[0].height)
        return Forecast(size, self._step, self.past, _as_before if self.moves else _straight_on)


def going_straight(body: Body, step: int) -> Forecast:
    """For what has a mind of its own: it is trusted to hold its course for a moment only."""
    seconds = np.minimum(_AHEAD * GLANCE * STEP, COURSE_HELD)
    places = complex(body.x, body.y) + complex(body.vx, body.vy) * seconds
    return Forecast(complex(body.width, body.height), step, places[:1], lambda _: places)


def _as_before(past: Places) -> Places:
    """It will do what it did when it last came this way, or go back the way that it came.

    If it has never been here before, it will go straight on.
    """
    stride = past[-1] - past[-2]
    if then := _moment_like(past[-1], stride, past[:-SHORTEST_ROUND]):
        future = past[then + _AHEAD % (len(past) - 1 - then)]
    elif then := _moment_like(past[-1], stride, past[::-1]):
        back = past[::-1][then:]
        future = np.append(back, back[-1] + _AHEAD * (past[0] - past[1]))[:FORESEEN]
    else:
        return _straight_on(past)
    return np.asarray(future + past[-1] - future[0])


def _straight_on(past: Places) -> Places:
    stride = past[-1] - past[-2]
    return np.asarray(past[-1] + _AHEAD * (stride if abs(stride) < LONGEST_STRIDE else 0))


def _moment_like(place: complex, stride: complex, places: Places) -> int | None:
    """The index at which a track was in about this place, at about this speed."""
    unlike = abs(places[1:] - place) + 5 * abs(places[1:] - places[:-1] - stride)
    return int(unlike.argmin()) + 1 if (unlike < LIKENESS + abs(stride)).any() else None


def box_of(body: Body) -> Body:
    return Body(x=body.x, y=body.y, width=body.width, height=body.height)
