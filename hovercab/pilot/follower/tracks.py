"""Where things have been seen, and so where they are expected."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.base import Value
from components.flight import Body
from components.units import STEP, steps
from hovercab.pilot.arrays import Floats

Places: TypeAlias = NDArray[np.complex128]

GLANCE = steps(0.1)  # between two places of a track
REMEMBERED, FORESEEN = 400, 80  # places
SHORTEST_ROUND = 10  # places
AT_REST_AFTER = 30  # places
LIKENESS = 1.5  # units by which two moments may differ and look the same, on top of a stride
LONGEST_STRIDE = 60.0  # more is a jump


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
    """The places at which one thing has been seen."""

    def __init__(self, body: Body, step: int) -> None:
        place, speed = complex(body.x, body.y), complex(body.vx, body.vy)
        self._places = np.array([place - speed * GLANCE * STEP, place])
        self._size, self._step = complex(body.width, body.height), step
        self._resting = 0 if speed else AT_REST_AFTER

    @property
    def moves(self) -> bool:
        return self._resting < AT_REST_AFTER

    def see(self, body: Body, step: int) -> None:
        place = complex(body.x, body.y)
        self._size, self._step = complex(body.width, body.height), step
        self._resting = self._resting + 1 if place == self._places[-1] else 0
        if self.moves:
            self._places = np.append(self._places[-REMEMBERED:], place)

    def forecast(self) -> Forecast:
        """It will do what it did when it last came this way, or go back the way that it came.

        If it has never been here before, it will go straight on.
        """
        past, ahead = self._places, np.arange(FORESEEN)
        stride = past[-1] - past[-2]
        future = past[-1] + ahead * (stride if abs(stride) < LONGEST_STRIDE else 0)
        if self.moves and (then := _moment_like(past[-1], stride, past[:-SHORTEST_ROUND])):
            future = past[then + ahead % (len(past) - 1 - then)]
        elif self.moves and (then := _moment_like(past[-1], stride, past[::-1])):
            back = past[::-1][then:]
            future = np.append(back, back[-1] + ahead * (past[0] - past[1]))[:FORESEEN]
        places = future + past[-1] - future[0]
        return Forecast(size=self._size, step=self._step, places=places, past=past)


def _moment_like(place: complex, stride: complex, places: Places) -> int | None:
    """The index at which a track was in about this place, at about this speed."""
    unlike = abs(places[1:] - place) + 5 * abs(np.diff(places) - stride)
    return int(unlike.argmin()) + 1 if (unlike < LIKENESS + abs(stride)).any() else None
