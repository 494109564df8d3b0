"""A flight to race: where its craft was in each step, and when each fare was paid."""

from math import dist
from typing import NamedTuple

from msgspec import UNSET

from components.base import Value
from components.flight import Body, Gear
from components.states import Wreck
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.replay.file import Replay
from hovercab.replay.playback import Playback

LEAP = 16.0  # a craft that went further in one step was put there, and did not fly


class Trace(NamedTuple):
    """Where a ghost's craft is in one step, and how it looks."""

    x: float
    y: float
    faces_left: bool
    gear: float


class Ghost(Value):
    """A recorded flight to race against: its craft in each step, and the steps of its fares."""

    way: tuple[Trace | None, ...]  # by step, from 0. None while it is a wreck.
    fares: tuple[int, ...]  # their steps

    @property
    def steps(self) -> int:
        return len(self.way) - 1

    def paced(self, steps: int) -> "Ghost":
        """The same way, flown in so many steps."""
        return Ghost(
            way=tuple(self._at(step * self.steps / steps) for step in range(steps + 1)),
            fares=tuple(fare * steps // self.steps for fare in self.fares),
        )

    def _at(self, moment: float) -> Trace | None:
        step, part = int(moment), moment % 1
        now, then = self.way[step], self.way[min(step + 1, self.steps)]
        if not now or not then or dist(now[:2], then[:2]) > LEAP:
            return now
        return now._replace(x=now.x + (then.x - now.x) * part, y=now.y + (then.y - now.y) * part)


def ghost_of(replay: Replay, shift: Shift) -> Ghost | None:
    """It is flown on the shift as that is now. None if it no longer clears it."""
    if replay.several is not UNSET:
        return None
    playback = Playback(replay, shift)
    way = [trace_of(playback.flight)]
    while held := playback.controls():
        playback.flight.step(*held)
        way.append(trace_of(playback.flight))
    result = playback.finish()
    fares = tuple(result.steps_of("Paid"))
    return Ghost(way=tuple(way), fares=fares) if result.phase == "cleared" else None


def trace_of(flight: Flight) -> Trace | None:
    """None while the craft is a wreck."""
    world, craft = flight.world, flight.craft
    body, gear = world.get(craft, Body), world.find(craft, Gear)
    seen = Trace(body.x, body.y, body.faces_left, gear.position if gear else 1.0)
    return None if world.find(craft, Wreck) else seen
