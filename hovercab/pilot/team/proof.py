"""The proof that several cabs can clear a shift."""

from collections.abc import Callable
from math import inf
from time import monotonic

from msgspec.structs import replace

from components.events import Event
from components.flight import Controls, Gear, Thrusters
from hovercab.loading.diagnostics import Diagnostic
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.proof import Progress, Proof, plan, proof_of
from hovercab.pilot.team.squad import fly_squad, stand_aside
from hovercab.play.flight import Flight
from hovercab.play.log import LoggedFlight
from hovercab.play.match import Match

FEW_SETBACKS, MANY_SETBACKS = 8, 40


class _Escorted(Flight):
    """A flight of several that takes one player's controls. The other cabs stand aside."""

    def step(self, controls: Controls, *others: Controls) -> list[Event]:
        return super().step(*self.steering(controls))

    def steering(self, controls: Controls) -> list[Controls]:
        seats = enumerate(self.crafts)
        return [controls if it == self.craft else stand_aside(self, seat) for seat, it in seats]


def prove_several(
    shift: Shift,
    match: Match,
    progress: Callable[[Progress], None] = lambda _: None,
    *,
    budget: float | None = None,
) -> Proof:
    """Followers fly every cab. If they fail, and one cab may do, the planner flies that one."""
    flight = LoggedFlight(shift, match=match)
    deadline = inf if budget is None else monotonic() + budget
    needs_all = match.way == "race" or (shift.cabs > 1 and match.way == "together")
    needs_all |= shift.rush is not None  # the planner cannot plan for riders without end
    setbacks = FEW_SETBACKS if not needs_all else MANY_SETBACKS if budget is None else inf
    if not all(flight.world.find(flight.craft, kind) for kind in (Thrusters, Gear)):
        setbacks = 0
    first, *others = fly_squad(flight, setbacks, deadline)
    proof = proof_of(shift, first, match=match, others=others)
    if proof.cleared:
        return proof
    if not needs_all:
        controls, problems = plan(_Escorted(shift, match=match), progress, budget)
        again, steering = _Escorted(shift, match=match), []
        for held in controls:
            steering.append(again.steering(held))
            again.step(held)
        others = [[it[seat] for it in steering] for seat in range(1, len(match.seats))]
        proof = proof_of(shift, controls, problems, match=match, others=others)
    if proof.cleared or proof.problems:
        return proof
    message = (
        f"the pilots found no way for {len(match.seats)} cabs, though there may be one: "
        "give them a larger --budget, or ship a replay of a flight that clears it"
    )
    return replace(proof, problems=(Diagnostic(file=shift.file, message=message),))
