"""The clock that medals go by, and what a cleared shift adds to the records."""

from pathlib import Path
from weakref import proxy

from msgspec.structs import replace

from components.units import nearest
from hovercab.play.log import LoggedFlight
from hovercab.render.flight.race import Race
from hovercab.store.records import Best, countable
from hovercab.store.standings import Standings
from hovercab.ui.flows.flying import Flying
from hovercab.ui.scenes.results import Achievement


def start_clock(flight: LoggedFlight, standings: Standings) -> None:
    """Show the time, if the shift has medals for it."""
    if aces := standings.aces_steps(Path(flight.shift.file)):
        # Weakly: esper keeps components for as long as their World lives, so it would never die.
        flight.world.add(flight.player, Race(flight=proxy(flight), aces_steps=aces))


def keep_clearing(flying: Flying) -> Achievement:
    flight, takings = flying.career.flight, flying.play.takings
    if flight.tampered:
        return Achievement()
    standings = Standings(flying.game.profile, flying.campaign, flight.shift)
    path = Path(flight.shift.file)
    before = standings.best(path)
    cents = int(countable(takings.fares + takings.tips))
    best = Best(steps=flight.steps, cents=cents, assisted=flight.helped)
    if flight.shift.rush:
        best = replace(best, steps=0, cents=nearest(countable(flight.profit)))
    standings.keep_clearing(flight.shift, best, flying.replay())
    return Achievement(
        new_best=before not in (None, standings.best(path)),
        aces_steps=None if flight.helped else standings.aces_steps(path),
        aces_cents=None if flight.helped else standings.aces_cents(path),
        cents=best.cents,
        forfeited=flight.helped and bool(standings.aces_steps(path) or standings.aces_cents(path)),
    )
