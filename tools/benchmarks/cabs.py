"""A step with four cabs, beside a step with one: each as rivals fly it."""

from time import process_time

from components.effects import Cues
from components.flight import Controls
from components.units import steps
from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Flight
from hovercab.play.match import match_of

MOST = 2.0
SHIFTS = "3", "7", "market-square"
STEPS, BATCH, ROUNDS = steps(20), 200, 5


def run() -> bool:
    print(f"{'A step, µs':18} one cab   four  times")
    on_target = True
    for campaign, path in map(Shelf().locate, SHIFTS):
        shift = campaign.library.load(path)
        scripts = [_flown(shift, players) for players in (1, 4)]
        one, four = map(min, zip(*(_costs(shift, scripts) for _ in range(ROUNDS)), strict=True))
        print(f"{shift.name:18} {one:7.1f} {four:6.1f} {four / one:6.2f}")
        on_target &= four <= MOST * one
    return on_target


def _flown(shift: Shift, players: int) -> list[list[Controls]]:
    flight, script = Flight(shift, match=match_of(players, "war")), []
    rivals = [Follower(flight.world, it, SKILLS["regular"], it) for it in flight.players]
    for _ in range(STEPS):
        script.append([rival.controls() for rival in rivals])
        flight.step(*script[-1])
    return script


def _costs(shift: Shift, scripts: list[list[list[Controls]]]) -> list[float]:
    flights = [Flight(shift, match=match_of(len(script[0]), "war")) for script in scripts]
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
