"""The wind, as those see it who only watch."""

from functools import lru_cache
from itertools import accumulate

from components.resources import Wind
from components.units import STEPS_PER_SECOND
from systems.flight.blow import wind_at

GUSTS_BEFORE_REPEAT = 37  # with their flutter
SAMPLES_IN_A_GUST = 64
SAMPLES = GUSTS_BEFORE_REPEAT * SAMPLES_IN_A_GUST


@lru_cache(maxsize=4)  # the editor asks after every edit
def weather_of(steady: float, gust: float, seconds: float) -> "Weather":
    return Weather(Wind(steady=steady, gust=gust, seconds=seconds))


class Weather:
    """The wind, as rain and flags feel it at any time."""

    def __init__(self, wind: Wind) -> None:
        self._wind = wind
        self._interval = wind.seconds / SAMPLES_IN_A_GUST
        pushes = (self.push((n + 1) * self._interval) * self._interval for n in range(SAMPLES))
        self._sums = [0.0, *accumulate(pushes)]

    def push(self, time: float) -> float:
        """What the cab feels."""
        return wind_at(round(time * STEPS_PER_SECOND), self._wind)

    def blown(self, time: float) -> float:
        """The push, summed over all the time so far. Snow moves by it, and so never jumps."""
        samples, part = divmod(time / self._interval, 1)
        repeats, index = divmod(int(samples), SAMPLES)
        before, after = self._sums[index : index + 2]
        return repeats * self._sums[-1] + before + (after - before) * part
