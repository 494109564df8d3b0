"""Where things have been seen, and so where they are expected."""

from copy import copy
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.base import Value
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


class Forecast(Value):
    """The places at which a thing is expected, one for each glance from a step on."""

    size: complex
    step: int
    places: Places
    past: Places

    def at(self, step: Floats | float) -> Places:
        glances = (step - self.step) / GLANCE
        return np.asarray(np.interp(glances, np.arange(len(self.places)), self.places))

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
        before, now = self.shape[0], box_of(body)
        if (now.x, now.y) != (before.x, before.y):
            self._still_from = step + AT_REST_AFTER
        if self.shape != (now, mask):
            self.shape = now, copy(mask)
        self.moves = step < self._still_from
        if self.moves and step > self._step:
            self.past = np.append(self.past[-REMEMBERED:], complex(now.x, now.y))
        self._step = step

    def forecast(self) -> Forecast:
        """It will do what it did when it last came this way, or go back the way that it came.

        If it has never been here before, it will go straight on.
        """
        past, ahead, body = self.past, np.arange(FORESEEN), self.shape[0]
        stride = past[-1] - past[-2]
        future = past[-1] + ahead * (stride if abs(stride) < LONGEST_STRIDE else 0)
        if self.moves and (then := _moment_like(past[-1], stride, past[:-SHORTEST_ROUND])):
            future = past[then + ahead % (len(past) - 1 - then)]
        elif self.moves and (then := _moment_like(past[-1], stride, past[::-1])):
            back = past[::-1][then:]
            future = np.append(back, back[-1] + ahead * (past[0] - past[1]))[:FORESEEN]
        places, size = future + past[-1] - future[0], complex(body.width, body.height)
        return Forecast(size=size, step=self._step, places=places, past=past)


def going_straight(body: Body, step: int) -> Forecast:
    """For what has a mind of its own: it is trusted to hold its course for a moment only."""
    seconds = np.minimum(np.arange(FORESEEN) * GLANCE * STEP, COURSE_HELD)
    places = complex(body.x, body.y) + complex(body.vx, body.vy) * seconds
    size = complex(body.width, body.height)
    return Forecast(size=size, step=step, places=places, past=places[:1])


def _moment_like(place: complex, stride: complex, places: Places) -> int | None:
    """The index at which a track was in about this place, at about this speed."""
    unlike = abs(places[1:] - place) + 5 * abs(np.diff(places) - stride)
    return int(unlike.argmin()) + 1 if (unlike < LIKENESS + abs(stride)).any() else None


def box_of(body: Body) -> Body:
    return Body(x=body.x, y=body.y, width=body.width, height=body.height)
