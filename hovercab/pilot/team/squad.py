"""Route-followers fly all the cabs, and are wound back whenever one comes to grief."""

from collections.abc import Iterator
from random import Random
from time import monotonic

from components.events import Boarded, Crashed, Delivered, Paid, Reached
from components.flight import FULL, Controls
from components.states import Standing
from components.units import steps
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.pilot.team.haulers import Haulers, NoWayError
from hovercab.play.flight import Flight
from hovercab.play.log import LoggedFlight
from systems.shared.objectives import objectives

PROGRESS = Boarded, Paid, Delivered, Reached
STALLED_AFTER = steps(60)
TRIES_FROM_ONE_MOMENT = 4

Steering = tuple[Controls, ...]


def fly_squad(flight: LoggedFlight, setbacks: float, deadline: float) -> list[list[Controls]]:
    """Each player's controls in the best try: it ends a cleared flight, or it got furthest."""
    dice, moments, failures = Random(0), [flight.world.snapshot()], [0]
    best, most = [list(it) for it in flight.all_controls], 1
    while setbacks > 0 and monotonic() < deadline:
        latest = flight.steps
        for held in _steering(flight, dice):
            events = flight.step(*held)
            if flight.is_out_of_time or flight.steps > latest + STALLED_AFTER:
                break
            if any(isinstance(it, Crashed) for it in events):
                break
            if flight.ended:
                return flight.all_controls
            if any(isinstance(it, PROGRESS) for it in events):
                latest = flight.steps
                moments.append(flight.world.snapshot())
                failures.append(0)
                if len(moments) > most:
                    best, most = [list(it) for it in flight.all_controls], len(moments)
        setbacks -= 1
        failures[-1] += 1
        while len(moments) > 1 and failures[-1] >= TRIES_FROM_ONE_MOMENT:
            del moments[-1], failures[-1]
            failures[-1] += 1
        flight.go_back(moments[-1])
    return best


def stand_aside(flight: Flight, seat: int) -> Controls:
    """For a cab that is to stay where it is, and take no rider."""
    return Controls(y=FULL if flight.world.find(flight.crafts[seat], Standing) else 0)


def _steering(flight: LoggedFlight, dice: Random) -> Iterator[Steering]:
    """Loads go first, while the tanks are full. It runs out if one cannot be hauled."""
    world, seats = flight.world, range(len(flight.crafts))
    loads = [it for it in objectives(world) if it.action == "fetch"]
    for task in dice.sample(loads, len(loads)) if flight.match.way != "race" else ():
        crew = [flight.players[seat] for seat in dice.sample(seats, min(task.crafts, len(seats)))]
        try:
            for held in Haulers(world, crew, task, dice).controls():
                yield tuple(held.get(flight.crafts[n]) or stand_aside(flight, n) for n in seats)
        except NoWayError:
            return
    skill = SKILLS[dice.choice(["regular", "expert"])]
    pilots = [Follower(world, it, skill, dice.getrandbits(32)) for it in flight.players]
    while True:
        yield tuple(pilot.controls() for pilot in pilots)
