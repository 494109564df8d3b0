"""How long each system takes. It is measured from outside, so the rules never see a clock."""

from collections import defaultdict
from collections.abc import Callable
from time import perf_counter
from typing import Any


class Stopwatch:
    """Times the methods of systems, and averages them over rounds: steps, or frames."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self.clock = clock
        self.spent: defaultdict[str, float] = defaultdict(float)  # seconds since the last reading
        self.averages: list[tuple[str, float]] = []  # microseconds a round, the slowest first

    def timed(self, method: Any) -> Callable[..., None]:
        return _Timed(method, self)

    def read(self, rounds: int) -> None:
        """So many have run since the last reading. With none, the old figures stand."""
        if rounds > 0:
            each = ((name, 1e6 * seconds / rounds) for name, seconds in self.spent.items())
            self.averages = sorted(each, key=lambda it: -it[1])
        self.spent.clear()


class _Timed:
    """Stands in for a system's bound method."""

    def __init__(self, method: Any, watch: Stopwatch) -> None:
        self.__self__, self._method, self._watch = method.__self__, method, watch

    def __call__(self, *arguments: object) -> None:
        start = self._watch.clock()
        self._method(*arguments)
        self._watch.spent[type(self.__self__).__name__] += self._watch.clock() - start
