"""The planner: runs through a shift errand by errand, again and again, against its best so far."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count, islice
from math import inf
from random import Random

from msgspec.structs import replace

from components.base import Entity
from components.places import Lock
from components.riders import Rider, Riding
from components.units import steps
from hovercab.pilot.cockpit import Checkpoint, Cockpit
from hovercab.pilot.errands import Errands
from hovercab.pilot.legs import HARD_LANDING, Effort, Setback
from hovercab.pilot.model.survey import OutOfTimeError, Survey
from hovercab.pilot.rides import calls_left
from hovercab.pilot.style import Style

CALM = Effort(
    style=Style(
        flights=60,
        poise=1,
        caution=1,
        landing=0.9,
        braking_share=0.9,
        minds_cracks=True,
        elbow_room=3,
        chases=90,
    ),
    caution=0.1,
    hops=False,
)
BRISK = Effort(style=Style(flights=120), caution=0.0)  # the calm flight has shown what legs cost
STEADY_RUNS, STEADY_WORK = 5, 2000.0
MORE_CAUTION = 0.12  # about fuel, after each run that ran dry
CAUTIONS = (-0.02, 0.0, 0.01, 0.03)  # of the runs that race
WIDENING, WIDEST = 0.25, 1500  # a wider beam gains little: other plans and other luck gain more
KEPT_SHARE = 0.15, 0.85  # of the record, by a run that begins on the way
FRUITLESS_RUNS = 40  # after which it stops racing


class Planner:
    """Keeps the best flight so far, as a checkpoint at the start of each errand: its record."""

    def __init__(self, cockpit: Cockpit, survey: Survey, progress: Callable[[int], None]) -> None:
        """`progress` is told how many riders have paid, in the flight that it is working on."""
        self._cockpit, self._progress = cockpit, progress
        self._survey, self._errands = survey, Errands(cockpit, survey)
        self.puzzles = self._errands.puzzles
        self._calls = calls_left(cockpit.world, cockpit.craft)
        self.record = [cockpit.checkpoint()]
        self._setback: Setback | None = None
        self._patience = inf
        self._caution, self._runs = CALM.caution, count()

    @property
    def is_cleared(self) -> bool:
        return len(self.record) > self._calls

    @property
    def setback(self) -> Setback | None:
        """What ended the record."""
        return self._setback or self._errands.legs.latest_setback

    def fly_steadily(self) -> None:
        """A few tries, which end sooner if a certain amount of work gets no further."""
        self._survey.work_left = self._patience = STEADY_WORK
        with suppress(OutOfTimeError):
            self.find_a_way(STEADY_RUNS)
        self._survey.work_left = self._patience = inf

    def find_a_way(self, runs: int | None = None) -> None:
        """Fly calmly. Where that fails, go back some errands and try otherwise."""
        for run in islice(self._runs, 0 if self.is_cleared else runs):
            dice, done = Random(run), len(self.record) - 1
            effort = replace(CALM, seed=run, caution=self._caution)
            keep = max(done - dice.choice((0, 1, 1, 2, done)), 0) if run > 1 else max(done - 1, 0)
            if self._setback and self._setback.why == "no fuel":
                if runs and run > 1:
                    return
                self._caution += MORE_CAUTION
                style = replace(CALM.style, poise=0.1, caution=0.1, flights=150, landing=0.97)
                effort, keep = replace(effort, caution=self._caution, style=style), 0
            self._run(effort, keep, meddles=done if run % 2 == 0 < run else None)
            if self.is_cleared:
                return

    def race(self, runs: int | None) -> None:
        """Better the record, with ever wider searches and other luck, until nothing improves."""
        last_gain = 0
        for run in islice(count(), runs):
            dice, before, effort = Random(-run), self.record[-1], replace(BRISK, retries=2)
            if run:
                flights = min(round(BRISK.style.flights * (1 + WIDENING * run)), WIDEST)
                style = replace(BRISK.style, flights=flights)
                caution = dice.choice(CAUTIONS) + self._caution - CALM.caution
                effort = Effort(style=style, styles=2, retries=1, caution=caution, seed=run)
            # Every other run begins on the way, so that a good start gets a good end.
            share = dice.uniform(*KEPT_SHARE) if run > 1 and run % 2 else 0.0
            self._run(effort, int(share * (len(self.record) - 1)))
            last_gain = last_gain if self.record[-1] is before else run
            if run - last_gain == FRUITLESS_RUNS:
                return

    def _run(self, effort: Effort, keep: int, meddles: int | None = None) -> None:
        """It takes over the first errands of the record, and more of it wherever that is better."""
        record, dice = self.record, Random(effort.seed)
        splits = record[: keep + 1]
        while (index := len(splits) - 1) < self._calls:
            self._progress(index // 2)
            self._cockpit.go_back(splits[-1])
            setback = self._errands.run(index, effort, dice, meddles=index == meddles)
            if setback is None:
                done = self._calls - calls_left(self._cockpit.world, self._cockpit.craft)
                splits += [self._cockpit.checkpoint()] * (done - index)
                rival = record[done] if done < len(record) else None
                if self.is_cleared and rival and _beats(rival, splits[-1]):
                    splits = record[: done + 1]
                if len(splits) > len(self.record) or effort.seed <= 1:
                    self._survey.work_left = self._patience
                if (-len(splits), _cost(splits[-1])) < (-len(self.record), _cost(self.record[-1])):
                    self.record, self._setback = list(splits), None
            elif not self.is_cleared:
                if len(splits) >= len(self.record) and not (
                    self._setback and setback.why == "no way"
                ):
                    self._setback = setback
                return
            elif splits[-1] is not record[index]:
                splits = record[: index + 1]
            else:
                splits = record[: index + 2]


def _cost(split: Checkpoint) -> int:
    return len(split.controls) + steps(HARD_LANDING) * split.hard_landings


def _beats(one: Checkpoint, other: Checkpoint) -> bool:
    return _cost(one) < _cost(other) and one.fuel >= other.fuel and _to_do(one) <= _to_do(other)


def _to_do(split: Checkpoint) -> set[tuple[Entity, type]]:
    things = split.snapshot.entities.items()
    return {
        (e, type(it)) for e, parts in things for it in parts if type(it) in (Lock, Riding, Rider)
    }
