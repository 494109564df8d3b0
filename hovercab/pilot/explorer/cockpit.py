"""A real flight that can be wound back, and all that the search knows about its shift."""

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
from hovercab.pilot.explorer.atlas import Atlas
from hovercab.pilot.explorer.errands import Errand
from hovercab.pilot.explorer.hands import Hands, Mind, tick_for
from hovercab.pilot.explorer.outlook import Lookout, Outlook
from hovercab.play.flight import Flight
from systems.world import Snapshot

SECOND_LOOK = steps(0.6)  # the least time between two outlooks
EFFORT_OF_A_LOOK = 6  # beats


class OutOfTimeError(Exception):
    pass


class Moment(Struct, kw_only=True, eq=False):
    """A state that real controls have led to."""

    snapshot: Snapshot
    step: int
    fuel: float
    place: Point
    hard_landings: int
    before: "Moment | None"
    controls: tuple[Controls, ...]  # since then
    mind: Mind
    outlook: Outlook | None  # that still holds

    def all_controls(self) -> tuple[Controls, ...]:
        beats, moment = [], self
        while moment.before:
            beats.append(moment.controls)
            moment = moment.before
        return tuple(controls for beat in reversed(beats) for controls in beat)


class Cockpit:
    def __init__(self, shift: Shift, seconds: float, seed: int) -> None:
        self.deadline, self.chance = monotonic() + seconds, np.random.default_rng(seed)
        self._flight, spare = Flight(shift), Flight(shift).world
        self.world, self.craft = self._flight.world, self._flight.craft
        tick = tick_for(self.frame())
        self._lookout = Lookout(spare, self.craft, tick // 2)
        self.atlas = Atlas(self.world, spare, self.craft, self._lookout)
        self.hands = Hands(self.world, self.atlas, tick, self.chance)
        self.beats = 0  # flown in all: the measure of effort
        self.start = self._moment(None, (), 0, Mind(), None)

    def frame(self) -> Airframe:
        return Airframe(self.world, self.craft)

    def outlook(self, now: Moment) -> Outlook:
        """A new one only if things are not as foreseen."""
        old = now.outlook
        if old and (now.step - old.first_step < SECOND_LOOK or old.holds(self.world)):
            return old
        self.beats += EFFORT_OF_A_LOOK
        now.outlook = Outlook(self._lookout, now.snapshot, now.step)
        return now.outlook

    def go_to(self, moment: Moment) -> None:
        self.beats += 1
        self.world.restore(moment.snapshot)

    def fly(
        self,
        since: Moment,
        controls: Iterable[Controls],
        errand: Errand,
        mind: Mind,
        outlook: Outlook | None,
    ) -> Moment | None:
        """On from the present moment, until the errand is done at the latest. None is a crash."""
        if monotonic() > self.deadline:
            raise OutOfTimeError
        self.beats += 1
        flown, hard_landings = [], since.hard_landings
        for held in controls:
            flown.append(held)
            if events := self._flight.step(held):
                own = [event for event in events if event.craft == self.craft]
                if any(isinstance(event, Crashed) for event in own):
                    return None
                landings = [event for event in own if isinstance(event, Landed)]
                hard_landings += sum(landing.touchdown == "hard" for landing in landings)
                if landings or errand.done(self.world):
                    mind, outlook = Mind(), None
                    break
        return self._moment(since, tuple(flown), hard_landings, mind, outlook)

    def _moment(
        self,
        before: Moment | None,
        controls: tuple[Controls, ...],
        hard_landings: int,
        mind: Mind,
        outlook: Outlook | None,
    ) -> Moment:
        frame = self.frame()
        return Moment(
            snapshot=self.world.snapshot(),
            step=self.world.clock.step,
            fuel=frame.fuel.level,
            place=(frame.body.x, frame.body.y),
            hard_landings=hard_landings,
            before=before,
            controls=controls,
            mind=mind,
            outlook=outlook,
        )
