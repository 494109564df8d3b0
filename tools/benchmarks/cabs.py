"""A step with four cabs, beside a step with one: each as rivals fly it."""

from time import process_time

from components.effects import Cues
from components.flight import Controls
from components.units import steps
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Flight
from hovercab.play.match import Match, match_of

MOST = 2.0
SHIFTS = "3", "7", "market-square"
MATCHES = match_of(1), match_of(4), match_of(4, "war")
STEPS, BATCH, ROUNDS = steps(20), 200, 5


def run() -> bool:
    print(f"{'A step, µs':18} one cab  together  times  fare war  times (target {MOST})")
    on_target = True
    for campaign, path in map(ModRegistry().locate, SHIFTS):
        shift = campaign.library.load(path)
        scripts = [flown(shift, match) for match in MATCHES]
        one, *four = map(min, zip(*(_costs(shift, scripts) for _ in range(ROUNDS)), strict=True))
        print(f"{shift.name:18} {one:7.1f}" + "".join(f"{it:10.1f}{it / one:7.2f}" for it in four))
        on_target &= max(four) <= MOST * one
    return on_target


def flown(shift: Shift, match: Match) -> list[list[Controls]]:
    flight, script = Flight(shift, match=match), []
    rivals = [Follower(flight.world, it, SKILLS["regular"], it) for it in flight.players]
    for _ in range(STEPS):
        script.append([rival.controls() for rival in rivals])
        flight.step(*script[-1])
    return script


def _costs(shift: Shift, scripts: list[list[list[Controls]]]) -> list[float]:
    flights = [Flight(shift, match=match) for match in MATCHES]
    totals = [0.0] * len(flights)
    for flight in flights:
        flight.world.set(Cues())
    for first in range(0, STEPS, BATCH):  # in turn, so that both meet the same load
        for index, (flight, script) in enumerate(zip(flights, scripts, strict=True)):
            start = process_time()
            for held in script[first : first + BATCH]:
                flight.step(*held)
            totals[index] += process_time() - start
    return [total / STEPS * 1e6 for total in totals]
