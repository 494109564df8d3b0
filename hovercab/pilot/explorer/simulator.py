"""A real flight that can go back to any checkpoint, with the maps and steering that go with it."""

from collections.abc import Iterable
from time import monotonic

import numpy as np
from msgspec import Struct

from components.events import Crashed, Landed
from components.flight import Controls
from components.shapes import Point
from components.units import steps
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.errands import Errand
from hovercab.pilot.explorer.forecast import Forecast, Forecaster
from hovercab.pilot.explorer.maps.atlas import Atlas
from hovercab.pilot.explorer.maps.mapmaker import Mapmaker
from hovercab.pilot.explorer.steering.steer import Memory, Steering, tick_for
from hovercab.play.flight import Flight
from systems.world import Snapshot

SECOND_LOOK = steps(0.6)  # the least time between two forecasts
EFFORT_OF_A_LOOK = 6  # beats


class OutOfTimeError(Exception):
    pass


class Checkpoint(Struct, kw_only=True, eq=False):
    """A state that real controls have led to."""

    snapshot: Snapshot
    step: int
    fuel: float
    place: Point
    is_standing: bool
    hard_landings: int = 0
    before: "Checkpoint | None" = None
    controls: tuple[Controls, ...] = ()  # since then
    memory: Memory = Memory()
    forecast: Forecast | None = None  # the latest

    def way_back(self, to: "Checkpoint | None" = None) -> list["Checkpoint"]:
        """Itself, and those before it."""
        way = [self]
        while way[-1] is not to and (before := way[-1].before):
            way.append(before)
        return way

    def all_controls(self) -> tuple[Controls, ...]:
        return tuple(held for moment in reversed(self.way_back()) for held in moment.controls)


class Simulator:
    def __init__(self, shift: Shift, seconds: float, seed: int) -> None:
        self.deadline = monotonic() + seconds
        self.dice = np.random.default_rng(seed)
        self._flight = Flight(shift)
        self.world, self.craft = world, craft = self._flight.world, self._flight.craft
        tick = tick_for(self.frame())
        self._forecaster = Forecaster(Flight(shift).world, craft, tick // 2, self._mind_the_time)
        self.atlas = Atlas(
            world, craft, Mapmaker(world, craft, self._forecaster), self._mind_the_time
        )
        self.steering = Steering(world, craft, self.atlas, tick, self.dice)
        self.beats = 0  # flown in all: the measure of effort
        self.start = self._now()

    def frame(self) -> Airframe:
        return Airframe(self.world, self.craft)

    def forecast(self, now: Checkpoint) -> Forecast:
        """A new one only if things are not as foreseen."""
        old = now.forecast
        if old and (now.step - old.first_step < SECOND_LOOK or old.holds(self.world)):
            return old
        self.beats += EFFORT_OF_A_LOOK
        now.forecast = self._forecaster.forecast(now.snapshot, now.step)
        return now.forecast

    def go_to(self, moment: Checkpoint) -> None:
        self.beats += 1
        self.world.restore(moment.snapshot)

    def fly(
        self, since: Checkpoint, controls: Iterable[Controls], errand: Errand, memory: Memory
    ) -> Checkpoint | None:
        """On from the present moment. A landing or the errand's end stops it. None is a crash."""
        self._mind_the_time()
        self.beats += 1
        flown = []
        hard_landings = since.hard_landings
        forecast = since.forecast
        for held in controls:
            flown.append(held)
            if events := self._flight.step(held):
                own = [event for event in events if event.craft == self.craft]
                if any(isinstance(event, Crashed) for event in own):
                    return None
                landings = [event for event in own if isinstance(event, Landed)]
                hard_landings += sum(landing.touchdown == "hard" for landing in landings)
                if landings or errand.done(self.world):
                    memory, forecast = Memory(), None  # a forecast keeps time with the beats
                    break
        now = self._now()
        now.before = since
        now.controls = tuple(flown)
        now.hard_landings = hard_landings
        now.memory, now.forecast = memory, forecast
        return now

    def _now(self) -> Checkpoint:
        frame = self.frame()
        return Checkpoint(
            snapshot=self.world.snapshot(),
            step=self.world.clock.step,
            fuel=frame.fuel.level,
            place=(frame.body.x, frame.body.y),
            is_standing=frame.deck is not None,
        )

    def _mind_the_time(self) -> None:
        if monotonic() > self.deadline:
            raise OutOfTimeError
