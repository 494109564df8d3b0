"""Searches for a clean and quick flight of any shift."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from components.base import Entity, Value
from components.flight import Controls
from components.places import Gate
from components.shapes import Point
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.explorer.cockpit import Cockpit, Moment, OutOfTimeError
from hovercab.pilot.explorer.journey import Journey

MOST_POLISH = 60
SPARE_TIME = 0.25  # of what is left, in case a flight takes longer to find than the last


class Attempt(Value):
    cleared: bool
    controls: tuple[Controls, ...]  # from the start of a new Flight, for as far as it came
    passengers: int  # who paid
    nearest: Point  # to the goal, that the craft came
    goal: Entity | None  # that it was making for; None is the gate


def explore(
    shift: Shift,
    seconds: float,
    seed: int = 0,
    progress: Callable[[int], None] = lambda _: None,
    *,
    polish: bool = True,
) -> Attempt:
    """Each seed searches differently. With `polish`, the time left over makes the flight quicker.

    `progress` is told how many riders have paid.
    """
    best: Moment | None = None
    with shift.code.blamed():
        cockpit = Cockpit(shift, seconds, seed)
        journey, effort, wariness = Journey(cockpit, progress), 0.0, 1.0
        with suppress(OutOfTimeError):
            while polish or best is None:
                began = monotonic()
                end = journey.fly(effort, wariness)
                best = min(best or end, end, key=lambda each: (each.hard_landings, each.step))
                share = (1 - SPARE_TIME) * (cockpit.deadline - monotonic()) / (monotonic() - began)
                effort = min(MOST_POLISH, 4 * effort + 8, max(0, (effort + 1.5) * share - 1.5))
                wariness = cockpit.chance.uniform(0.8, 1.1)

    if best:
        flown = best.all_controls()
        riders = len(shift.trips)
        return Attempt(
            cleared=True, controls=flown, passengers=riders, nearest=best.place, goal=None
        )
    cockpit.go_to(journey.furthest)
    goal = journey.stuck_at.goal(cockpit.world).thing if journey.stuck_at else None
    return Attempt(
        cleared=False,
        controls=journey.furthest.all_controls(),
        passengers=journey.paid,
        nearest=journey.furthest.place,
        goal=None if goal is None or cockpit.world.find(goal, Gate) else goal,
    )
