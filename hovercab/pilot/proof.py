"""The proof that a shift can be flown: a flight through the ordinary systems."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

from msgspec.structs import replace

from components.base import Value
from components.flight import Controls
from components.units import STEPS_PER_SECOND
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.cockpit import Cockpit
from hovercab.pilot.knowledge import lacking_part
from hovercab.pilot.model.survey import Survey
from hovercab.pilot.problems import Problem
from hovercab.pilot.steady.explain import Explainer
from hovercab.pilot.steady.legs import Legs
from hovercab.pilot.steady.pilot import SteadyPilot
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from hovercab.replay.file import load_replay


class Proof(Value):
    cleared: bool
    controls: tuple[Controls, ...]  # one for each step, from the start of a new Flight
    crashes: int
    passengers: int
    cents: int
    problems: tuple[Problem, ...]

    @property
    def seconds(self) -> float:
        return len(self.controls) / STEPS_PER_SECOND


def prove(
    shift: Shift, progress: Callable[[int], None] = lambda _: None, deadline: float = inf
) -> Proof:
    """Let the steady pilot fly a shift. `progress` is told how many riders have paid."""
    flight = Flight(shift)
    if part := lacking_part(flight):
        message = f"the pilot found no way: the steady pilot needs a craft with {part}"
        return proof_of(shift, (), [Problem(message=message, line=shift.lines.get("craft"))])
    cockpit = Cockpit(flight)
    legs = Legs(cockpit, Survey(flight, deadline), deadline)
    pilot = SteadyPilot(legs, progress)
    explainer = Explainer(legs)

    problems = explainer.certainties([cockpit.deck, *(errand.stop for errand in pilot.errands)])
    if not problems and (setback := pilot.fly()):
        problems = [explainer.setback(setback)]
    if unknown := ", ".join(legs.survey.knowledge.unknown):
        excuse = f" (the steady pilot does not know {unknown})"
        problems = [p if p.sure else replace(p, message=p.message + excuse) for p in problems]
    return proof_of(shift, cockpit.controls, problems)


def shipped_proof(campaign: Campaign, shift: Shift) -> Proof | None:
    """The flight of the replay that ships with a shift, if it clears the shift as that now is."""
    if path := campaign.shipped_replay(Path(shift.file)):
        with suppress(ContentError):  # a damaged one just proves nothing
            proof = proof_of(shift, load_replay(path).controls())
            return proof if proof.cleared else None
    return None


def proof_of(shift: Shift, controls: Sequence[Controls], problems: Sequence[Problem] = ()) -> Proof:
    """A pilot may have wound its flight back. What counts is one unbroken flight."""
    report = fly(Flight(shift), controls)
    happened = Counter(event["type"] for event in report["events"])
    return Proof(
        cleared=report["phase"] == "cleared" and not happened["Crashed"],
        controls=tuple(controls[: report["steps"]]),
        crashes=happened["Crashed"],
        passengers=happened["Paid"],
        cents=report["cents"],
        problems=tuple(problems),
    )
