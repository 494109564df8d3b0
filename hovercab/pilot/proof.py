"""The proof that a shift can be flown: a flight through the ordinary systems."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from time import monotonic

from msgspec.structs import replace

from components.base import Value
from components.flight import Controls
from components.units import STEP, STEPS_PER_SECOND
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, Diagnostic
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.cockpit import Cockpit
from hovercab.pilot.model.survey import OutOfTimeError, Survey
from hovercab.pilot.planner import Planner
from hovercab.pilot.rush import fly_rush
from hovercab.pilot.verdicts.judge import Judge, out_of_time
from hovercab.play.flight import Flight
from hovercab.play.log import LoggedFlight
from hovercab.play.match import ALONE, Match
from hovercab.play.report import fly
from hovercab.replay.file import load_replay

MOST_RUSHES = 20  # more, in search of a richer one


class Proof(Value):
    """A flight from a shift's start, and why it does not clear the shift if it does not."""

    cleared: bool
    controls: tuple[Controls, ...]  # one for each step, from the start of a new Flight
    crashes: int
    passengers: int
    cents: int
    problems: tuple[Diagnostic, ...]
    match: Match = ALONE
    others: tuple[tuple[Controls, ...], ...] = ()  # the controls of the players after the first

    @property
    def seconds(self) -> float:
        return len(self.controls) / STEPS_PER_SECOND


class Progress(Value):
    """How the planner is getting on."""

    paid: int  # riders, in the flight that it is working on
    seconds_left: float  # of its budget
    best: float | None  # the seconds of the quickest flight so far


def prove(
    shift: Shift,
    progress: Callable[[Progress], None] = lambda _: None,
    *,
    budget: float | None = None,
    races: int | None = 0,
) -> Proof:
    """Let the planner fly a shift.

    With no `budget`, it makes a few calm tries, which are the same on any machine. With one, it
    tries for so many seconds. It then `races` its own flight so many times; None is for as long
    as the budget lasts and the flight improves.
    """
    if shift.rush:
        return _prove_rush(shift, progress, budget, races)
    return proof_of(shift, *plan(Flight(shift), progress, budget, races))


def plan(
    flight: Flight,
    progress: Callable[[Progress], None],
    budget: float | None,
    races: int | None = 0,
) -> tuple[Sequence[Controls], Sequence[Diagnostic]]:
    """The planner's best controls for a new flight, and why they do not clear it if they do not."""
    deadline = inf if budget is None else monotonic() + budget
    judge = Judge(flight)

    def tell(paid: int) -> None:
        best = len(planner.record[-1].controls) * STEP if planner.is_cleared else None
        progress(Progress(paid=paid, seconds_left=max(deadline - monotonic(), 0), best=best))

    # In a plain shift the calm tries take little time, so they are always finished.
    survey = Survey(flight, inf if judge.is_plain else deadline, has_parts=not judge.is_plain)
    planner = Planner(Cockpit(flight), survey, tell)
    try:
        survey.begin()
        if problems := judge.certainties(survey, planner.puzzles):
            return (), problems
    except OutOfTimeError:
        return (), [out_of_time(flight)]
    planner.fly_steadily()
    survey.deadline = deadline
    with suppress(OutOfTimeError):
        if budget is not None:
            planner.find_a_way()
        if planner.is_cleared:
            planner.race(races)
    furthest, survey.deadline = planner.record[-1], inf
    if not planner.is_cleared:
        setback = planner.setback
        flight.world.restore((setback and setback.moment) or furthest.snapshot)
        problems = [judge.likeliest(survey, planner.puzzles, setback)]
    return furthest.controls, problems


def _prove_rush(
    shift: Shift, progress: Callable[[Progress], None], budget: float | None, races: int | None
) -> Proof:
    """The richest of its flights."""
    deadline = inf if budget is None else monotonic() + budget

    def tell(paid: int) -> None:
        progress(Progress(paid=paid, seconds_left=max(deadline - monotonic(), 0), best=None))

    proofs: list[Proof] = []
    for seed in range(1 + (MOST_RUSHES if races is None else races)):
        flight = LoggedFlight(shift)
        problem = fly_rush(flight, seed, deadline, tell)
        proof = proof_of(shift, flight.controls, [problem] if problem else [])
        proofs.append(replace(proof, cleared=proof.cleared and not problem))
        if problem:
            break
    return max(proofs, key=lambda proof: (proof.cleared, proof.cents))


def shipped_proof(campaign: Campaign, shift: Shift, match: Match = ALONE) -> Proof | None:
    """The flight of the replay that ships with a shift, if it clears the shift as that now is."""
    if path := campaign.shipped_replay(Path(shift.file)):
        with suppress(ContentError):  # a damaged one just proves nothing
            replay = load_replay(path)
            if len(replay.match.seats) != len(match.seats) or replay.match.way != match.way:
                return None
            first, *others = replay.scripts()
            proof = proof_of(shift, first, match=replay.match, others=others)
            return proof if proof.cleared else None
    return None


def proof_of(
    shift: Shift,
    controls: Sequence[Controls],
    problems: Sequence[Diagnostic] = (),
    *,
    match: Match = ALONE,
    others: Sequence[Sequence[Controls]] = (),
) -> Proof:
    """A pilot may have wound its flight back. What counts is one unbroken flight."""
    flight = Flight(shift, match=match)
    report = fly(flight, controls, *others)
    happened = Counter(event["type"] for event in report["events"])
    return Proof(
        cleared=report["phase"] == "cleared" and not (happened["Crashed"] or flight.is_out_of_time),
        controls=tuple(controls[: report["steps"]]),
        crashes=happened["Crashed"],
        passengers=happened["Paid"],
        cents=report["cents"]
        if match.way == "together"
        else sum(it.cents for it in flight.standings),
        problems=tuple(problems),
        match=match,
        others=tuple(tuple(it[: report["steps"]]) for it in others),
    )
