"""The moments that tries have reached, by region, and which of them to try on from."""

from collections import Counter
from collections.abc import Hashable
from math import inf

import numpy as np

from hovercab.pilot.explorer.simulator import Checkpoint

REGION = 40  # units
WEARINESS = 0.8  # seconds against a region, for each try from it
KEPT_IN_A_REGION = 6
FRESH_STARTS = 0.25  # of all tries


class Archive:
    def __init__(self, start: Checkpoint, dice: np.random.Generator) -> None:
        self._start, self._dice = start, dice
        self._kept: dict[Hashable, list[tuple[float, Checkpoint]]] = {}
        self._least: dict[Hashable, float] = {}
        self._tried: Counter[Hashable] = Counter()

    def keep(self, moment: Checkpoint, stage: Hashable, seconds: float) -> None:
        """The fewer its seconds, the more a moment promises."""
        region = stage, moment.place[0] // REGION, moment.place[1] // REGION
        kept = self._kept.setdefault(region, [])
        kept.append((seconds, moment))
        if len(kept) > KEPT_IN_A_REGION:
            kept.sort(key=lambda each: each[0])
            del kept[self._dice.integers(2, len(kept))]
        self._least[region] = min(seconds, self._least.get(region, inf))

    def promising(self) -> Checkpoint:
        """Some time before a moment near the goal, in a region that is not yet worn out."""
        if not self._kept or self._dice.random() < FRESH_STARTS:
            return self._start
        region = min(self._least, key=lambda at: self._least[at] + WEARINESS * self._tried[at])
        self._tried[region] += 1
        kept = self._kept[region]
        way = kept[self._dice.integers(len(kept))][1].way_back(self._start)
        return way[min(int(self._dice.lognormal(1.9, 0.9)), len(way) - 1)]
