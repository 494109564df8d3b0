"""Flights of the clumsy pilot through the ordinary systems, and what came of them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from components.base import Value
from components.events import Crashed
from components.flight import Body
from components.units import steps
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from tools.clumsy.atlas import Atlas
from tools.clumsy.pilot import ClumsyPilot

GIVES_UP_AFTER = steps(600)


class Crash(NamedTuple):
    cause: str
    x: int  # of the craft's middle
    y: int


class Outcome(Value):
    cleared: bool  # within the spare cabs of a new career
    steps: int
    crashes: tuple[Crash, ...]


def outcomes(shift: Shift, seeds: Iterable[int]) -> Iterator[Outcome]:
    atlas = Atlas(shift)
    return (_fly(Flight(shift), atlas, seed) for seed in seeds)


def _fly(flight: Flight, atlas: Atlas, seed: int) -> Outcome:
    pilot, crashes = ClumsyPilot(flight, atlas, seed), []
    for step in range(GIVES_UP_AFTER):
        events = flight.step(pilot.keys(step))
        for event in events:
            if isinstance(event, Crashed):
                body = flight.world.get(flight.craft, Body)
                x, y = body.x + body.width / 2, body.y + body.height / 2
                crashes.append(Crash(cause=event.cause, x=round(x), y=round(y)))
        if events and flight.ended:
            break
    return Outcome(cleared=flight.phase == "cleared", steps=flight.steps, crashes=tuple(crashes))
