"""The proof that a shift can be flown: a flight through the ordinary systems."""

from collections import Counter
from collections.abc import Callable

from components.base import Value
from components.flight import Controls, Gear
from components.units import STEPS_PER_SECOND
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.cockpit import Cockpit
from hovercab.pilot.explain import Explainer, Problem
from hovercab.pilot.legs import Legs
from hovercab.pilot.steady import SteadyPilot
from hovercab.pilot.survey import Survey
from hovercab.play.flight import Flight
from hovercab.play.report import fly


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


def prove(shift: Shift, progress: Callable[[int], None] = lambda _: None) -> Proof:
    """Let the steady pilot fly a shift. `progress` is told how many riders have paid."""
    flight = Flight(shift)
    if not flight.world.find(flight.craft, Gear):
        problem = Problem(
            message="the pilot found no way: the craft has no Gear to land on",
            line=shift.lines.get("craft"),
        )
        return Proof(
            cleared=False, controls=(), crashes=0, passengers=0, cents=0, problems=(problem,)
        )
    cockpit = Cockpit(flight)
    legs = Legs(cockpit, Survey(flight))
    pilot, explainer = SteadyPilot(legs, progress), Explainer(legs)

    problems = explainer.certainties([cockpit.deck, *(errand.stop for errand in pilot.errands)])
    if not problems and (setback := pilot.fly()):
        problems = [explainer.setback(setback)]

    # The pilot may have wound its flight back. What counts is one unbroken flight.
    report = fly(Flight(shift), cockpit.controls)
    happened = Counter(event["type"] for event in report["events"])
    return Proof(
        cleared=report["phase"] == "cleared" and not happened["Crashed"],
        controls=tuple(cockpit.controls),
        crashes=happened["Crashed"],
        passengers=happened["Paid"],
        cents=report["cents"],
        problems=tuple(problems),
    )
