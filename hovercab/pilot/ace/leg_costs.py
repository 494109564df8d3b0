"""The seconds and fuel that legs take: as they were last flown, or else a guess."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.ace.fuel_plan import Cost, Pace
from hovercab.pilot.arrays import Floats
from hovercab.pilot.errands import Errand
from hovercab.pilot.model.survey import NO_WAY, Stop

HOP_SECONDS = 1.5  # along a deck, to where the next rider will appear
TRUST = 3.0  # as if so many seconds, and units of fuel, had been guessed right already


class LegCosts:
    """A leg is given by the number of the errand that it serves, and its two stops."""

    def __init__(self, navigator: Navigator, errands: Sequence[Errand]) -> None:
        self._navigator = navigator
        self._model = navigator.survey.model
        self._errands = errands
        self._known: dict[tuple[int | None, tuple[Stop, Stop, float]], Cost] = {}
        self.guess = cache(self._guess)
        # Guesses are scaled by how those for the legs flown so far turned out.
        self._flown, self._guessed = np.full(2, TRUST), np.full(2, TRUST)

    def cost(self, index: int, start: Stop, stop: Stop) -> Cost:
        if start == stop != self._errands[index].stop:
            return Cost(0.0, 0.0)
        leg = start, stop, self._errands[index].load
        if known := self._known.get((index, leg)) or self._known.get((None, leg)):
            return known
        return Cost(*(self.guess(*leg) * self._flown / self._guessed).tolist())

    def learn(self, index: int, start: Stop, stop: Stop, flown: Cost, pace: Pace) -> None:
        leg = start, stop, self._errands[index].load
        cost = Cost(flown.seconds / pace.seconds, flown.fuel / pace.fuel)
        self._known[index, leg] = self._known[None, leg] = cost
        if start != stop:
            self._flown += cost
            self._guessed += self.guess(*leg)

    def _guess(self, start: Stop, stop: Stop, load: float) -> Floats:
        """Seconds and fuel."""
        if start == stop:
            return self._needs(HOP_SECONDS)
        if all(errand.stop != stop for errand in self._errands):
            start, stop = stop, start  # which saves laying a course to each pump
        navigator = self._navigator
        self._model.carry(load)
        middle = navigator.goal(start).places.mean(keepdims=True)
        goal = navigator.goal(stop)
        return self._needs(min(float(navigator.seconds(start, middle, 0, goal)[0]), NO_WAY))

    def _needs(self, seconds: float) -> Floats:
        jets = self._model.jets
        pushes = self._model.gravity + jets.side  # it always has a side jet at full
        needs: Floats = seconds * np.array([1, jets.burn * pushes / jets.up])
        return needs
