"""The ace as a whole: the steady pilot's flight, then ever wider searches, until time is up."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, islice
from math import inf
from random import Random
from time import monotonic

from components.base import Value
from components.units import STEP
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.ace.errand_runner import Effort
from hovercab.pilot.ace.goal import Leg
from hovercab.pilot.ace.leg_search.arrivals import Arrival
from hovercab.pilot.ace.leg_search.search import LegSearch
from hovercab.pilot.ace.race import Race
from hovercab.pilot.ace.style import Style
from hovercab.pilot.ace.workers import Workers, Workspace, usable_cores
from hovercab.pilot.budget import BUDGET_SECONDS
from hovercab.pilot.cockpit import Cockpit
from hovercab.pilot.explorer.pilot import Attempt, explore
from hovercab.pilot.knowledge import knowledge_of, lacking_part
from hovercab.pilot.problems import stuck
from hovercab.pilot.proof import Proof, proof_of, prove
from hovercab.play.flight import Flight

FIRST_RUN = Effort(flights=120, styles=1, caution=0.08)
CAUTIONS = (-0.02, 0.0, 0.01, 0.03)  # of the later runs
WIDENING, WIDEST = 0.25, 1500  # a wider beam gains little: other plans and other luck gain more
KEPT_SHARE = 0.15, 0.85  # of the record, by a run that begins on the way
FRUITLESS_RUNS = 40  # after which it stops early
# Of the budget, where the model may be wrong, or has found no way:
STEADY_SHARE, MODEL_SHARE = 0.25, 0.5


class Progress(Value):
    paid: int  # riders, in the flight that it is working on
    seconds_left: float
    best: float | None  # the seconds of the quickest flight so far


def prove_by_ace(
    shift: Shift,
    budget: float = BUDGET_SECONDS,
    progress: Callable[[Progress], None] = lambda _: None,
    *,
    quickest: bool = True,
    cores: int | None = None,
) -> Proof:
    """Search for `budget` seconds: for the quickest flight, or else only until there is one."""
    with Workers(shift, cores or usable_cores()) as workers:
        return Ace(workers, budget, progress, quickest=quickest).search()


def bettered(shift: Shift, proof: Proof, runs: int) -> Proof:
    """After so many runs by the model, however long they take: the same on any machine."""
    with Workers(shift, 1) as workers:
        return Ace(workers, inf, lambda _: None, quickest=True).race(proof, inf, runs)


class Ace:
    def __init__(
        self,
        workers: Workers,
        budget: float,
        progress: Callable[[Progress], None],
        *,
        quickest: bool,
    ) -> None:
        self._workers = workers
        self._progress = progress
        self._quickest = quickest
        self._shift = workers.workspace.shift
        self._budget = budget
        self._end = monotonic() + budget
        self._best: float | None = None
        self._paid = 0

    def search(self) -> Proof:
        flight = Flight(self._shift)
        unknown = knowledge_of(flight).unknown
        # Where its model holds, the steady pilot always finishes: the ace is never the worse.
        proof = prove(self._shift, self._tell, self._after(STEADY_SHARE) if unknown else inf)
        if any(problem.sure for problem in proof.problems) or self._content_with(proof):
            return proof
        # The model has a share if it has proved itself among unknown parts, or knows all but a way.
        knows_all = not unknown and not lacking_part(flight)
        if (unknown and proof.cleared) or (knows_all and not proof.cleared):
            proof = self.race(proof, self._after(MODEL_SHARE))
        if self._content_with(proof):
            return proof
        if proof.cleared and not unknown:
            return self.race(proof, self._end)
        return self._explore(proof, explain=bool(unknown))

    def race(self, proof: Proof, deadline: float, runs: int | None = None) -> Proof:
        """Better a flight, by the model."""
        cockpit = Cockpit(Flight(self._shift))
        searches = partial(self._searches, deadline)
        race = Race(self._workers.workspace.navigator, cockpit, proof.controls, deadline)
        last_gain = 0
        for run in islice(count(), runs):
            before = race.best
            self._best = len(before) * STEP if before else None
            # Every other run begins on the way, so that a good start gets a good end.
            keep = Random(run).uniform(*KEPT_SHARE) if run > 1 and run % 2 else 0.0
            race.run(self._effort(run), searches, self._tell, keep)
            last_gain = last_gain if race.best == before else run
            if monotonic() > deadline or run - last_gain == FRUITLESS_RUNS:
                break
            if race.best and not self._quickest:
                break
        return _better(proof, proof_of(self._shift, race.best)) if race.best else proof

    def _effort(self, run: int) -> Effort:
        if run == 0:
            return FIRST_RUN
        flights = min(round(FIRST_RUN.flights * (1 + WIDENING * run)), WIDEST)
        caution = Random(-run).choice(CAUTIONS)
        return Effort(flights=flights, styles=max(self._workers.size, 2), caution=caution, seed=run)

    def _searches(self, deadline: float, attempts: Sequence[tuple[Leg, Style]]) -> list[Arrival]:
        jobs = [partial(_search_leg, leg, style, deadline) for leg, style in attempts]
        return list(filter(None, self._workers.do(jobs, self._tell)))

    def _explore(self, proof: Proof, *, explain: bool) -> Proof:
        """By the rules themselves, on each core with other luck."""
        tell = self._tell if self._workers.size == 1 else None
        jobs = [
            partial(_explore, self._end, s, self._quickest, tell) for s in range(self._workers.size)
        ]
        furthest = None
        for attempt in self._workers.do(jobs, self._tell):
            if attempt.cleared:
                proof = _better(proof, proof_of(self._shift, attempt.controls))
            if self._content_with(proof):
                break
            if furthest is None or attempt.passengers > furthest.passengers:
                furthest = attempt
        if proof.cleared or not explain or furthest is None:
            return proof
        problem = stuck(Flight(self._shift), furthest.goal, furthest.nearest)
        return proof_of(self._shift, furthest.controls, [problem])

    def _content_with(self, proof: Proof) -> bool:
        self._best = proof.seconds if proof.cleared else None
        return proof.cleared and not self._quickest

    def _after(self, share: float) -> float:
        return min(monotonic() + share * self._budget, self._end)

    def _tell(self, paid: int | None = None) -> None:
        self._paid = self._paid if paid is None else paid
        left = max(self._end - monotonic(), 0)
        self._progress(Progress(paid=self._paid, seconds_left=left, best=self._best))


def _better(proof: Proof, other: Proof) -> Proof:
    quicker = not proof.cleared or other.seconds < proof.seconds
    return other if other.cleared and quicker else proof


def _search_leg(leg: Leg, style: Style, deadline: float, workspace: Workspace) -> Arrival | None:
    return LegSearch(workspace.navigator, leg, style).run(deadline)


def _explore(
    deadline: float,
    seed: int,
    polish: bool,
    tell: Callable[[int], None] | None,
    workspace: Workspace,
) -> Attempt:
    seconds = max(deadline - monotonic(), 0)
    return explore(workspace.shift, seconds, seed, tell or (lambda _: None), polish=polish)
