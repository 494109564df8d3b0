"""Searches for a clean and quick flight of any shift."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, repeat
from time import monotonic

from components.base import Entity, Value
from components.flight import Controls
from components.places import Gate
from components.shapes import Point
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.explorer.journey import Journey
from hovercab.pilot.explorer.simulator import Checkpoint, OutOfTimeError, Simulator

FIRST_SHARE, LATER_SHARE = 0.25, 0.75  # of the time left, for each run that is to be quicker
LONGEST_RUN = 40.0  # seconds; beyond that, a fresh run gains more
WARINESS = (0.8, 1.1)  # about fuel, so that runs try other stops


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
    best: Checkpoint | None = None
    with shift.code.blamed():
        simulator = Simulator(shift, seconds, seed)
        journey = Journey(simulator, progress)
        with suppress(OutOfTimeError):
            best = journey.fly()
            for share in chain([FIRST_SHARE], repeat(LATER_SHARE)) if polish else ():
                until = monotonic() + min(share * (simulator.deadline - monotonic()), LONGEST_RUN)
                end = journey.fly(simulator.dice.uniform(*WARINESS), until, best.step)
                best = min(best, end, key=lambda each: (each.hard_landings, each.step))

    if best:
        flown = best.all_controls()
        riders = len(shift.trips)
        return Attempt(
            cleared=True, controls=flown, passengers=riders, nearest=best.place, goal=None
        )
    simulator.go_to(journey.furthest)
    goal = journey.stuck_at.goal(simulator.world).thing if journey.stuck_at else None
    return Attempt(
        cleared=False,
        controls=journey.furthest.all_controls(),
        passengers=journey.paid,
        nearest=journey.furthest.place,
        goal=None if goal is None or simulator.world.find(goal, Gate) else goal,
    )
