"""The wind, as those see it who only watch."""

import numpy as np

from components.resources import Wind
from components.units import STEPS_PER_SECOND
from systems.blow import wind_at

GUSTS_BEFORE_REPEAT = 37  # with their flutter
SAMPLES_IN_A_GUST = 64


class Weather:
    def __init__(self, wind: Wind) -> None:
        self._wind = wind
        self._repeat = GUSTS_BEFORE_REPEAT * wind.seconds
        samples = GUSTS_BEFORE_REPEAT * SAMPLES_IN_A_GUST
        self._times = np.linspace(0, self._repeat, samples + 1)
        pushes = [self.push(time) for time in self._times[1:].tolist()]
        self._sums = np.cumsum([0, *pushes]) * self._repeat / samples

    def push(self, time: float) -> float:
        """What the cab feels."""
        return wind_at(round(time * STEPS_PER_SECOND), self._wind)

    def blown(self, time: float) -> float:
        """The push, summed over all the time so far. Snow moves by it, and so never jumps."""
        repeats, rest = divmod(time, self._repeat)
        return float(repeats * self._sums[-1] + np.interp(rest, self._times, self._sums))
