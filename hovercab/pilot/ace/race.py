"""Runs through a shift, errand by errand, against the quickest flight so far."""

from collections.abc import Callable, Sequence
from time import monotonic

from components.base import Value
from components.flight import Controls
from hovercab.pilot.ace.errand_runner import Effort, ErrandRunner, Searches
from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.ace.itinerary import Itinerary
from hovercab.pilot.cockpit import Cockpit, FrameContext
from hovercab.pilot.steady.legs import Legs


class Split(Value):
    """A flight, as an errand begins."""

    moment: FrameContext
    fuel: float

    def beats(self, other: "Split") -> bool:
        return len(self.moment.controls) < len(other.moment.controls) and self.fuel >= other.fuel


class Race:
    """It never loses what it has: where a run fails, it goes on from the record's own flight."""

    def __init__(
        self, navigator: Navigator, cockpit: Cockpit, known: Sequence[Controls], deadline: float
    ) -> None:
        """`known` is a flight from the start, which need not get to the end."""
        self._cockpit = cockpit
        self._itinerary = Itinerary(navigator, cockpit)
        self._steady = Legs(cockpit, navigator.survey, deadline)
        self._deadline = deadline
        self._errands = len(self._itinerary.errands)
        self._record = [self._split()]
        for held in known:
            if cockpit.fly([held]) and self._itinerary.is_done(len(self._record) - 1):
                self._record.append(self._split())

    @property
    def best(self) -> tuple[Controls, ...] | None:
        """The quickest flight that clears the shift."""
        return self._record[-1].moment.controls if len(self._record) > self._errands else None

    def run(
        self, effort: Effort, searches: Searches, progress: Callable[[int], None], keep: float = 0.0
    ) -> None:
        """`keep` is the share of the record's errands that it takes over as they are."""
        runner = ErrandRunner(self._itinerary, self._steady, effort, searches)
        record = self._record
        splits = record[: 1 + int(keep * (len(record) - 1))]
        while (index := len(splits) - 1) < self._errands and monotonic() < self._deadline:
            progress(index // 2)
            self._cockpit.go_back(splits[-1].moment)
            rival = record[index + 1] if index + 1 < len(record) else None
            # The record's flight takes over if it is better here, or where this run is stuck.
            if runner.run(index):
                splits.append(self._split())
                splits = record[: index + 2] if rival and rival.beats(splits[-1]) else splits
            elif index < len(record) and splits[-1] is not record[index]:
                splits = record[: index + 1]
            elif rival:
                splits = record[: index + 2]
            else:
                break
        self._record = min(record, splits, key=lambda s: (-len(s), len(s[-1].moment.controls)))

    def _split(self) -> Split:
        return Split(moment=self._cockpit.moment(), fuel=self._cockpit.fuel)
