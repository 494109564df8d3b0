"""Beats that the model cannot know, as at a portal or a pusher: the real systems fly them."""

from components.flight import Body, Gear
from components.states import Standing, Wreck
from hovercab.pilot.arrays import Ints
from hovercab.pilot.model.forecast import BEAT
from hovercab.pilot.model.lab import Lab
from hovercab.pilot.model.survey import Situation
from hovercab.pilot.search.beam import NOT_REAL, Beam

FLIGHTS = 5  # in a beat, since each costs as much as the model's whole beam


class RealBeats:
    """Flies single beats of one search in the lab."""

    def __init__(self, lab: Lab, now: Situation) -> None:
        self._lab, self._now = lab, now
        self._worlds = [now.snapshot]
        self._idle, self._idle_beat = now.snapshot, 0  # the world with the craft out of the way

    def fly(self, before: Beam, after: Beam, flights: Ints, beat: int) -> list[int]:
        """Fly the first of these flights, and put their states into `after`. Says which fly on."""
        lab, flying = self._lab, []
        for n in flights[:FLIGHTS].tolist():
            if before.real[n] == NOT_REAL:
                self._stand_in_for(before, n, beat)
            else:
                lab.load(self._worlds[before.real[n]])
            for controls in before.controls(n, self._now.craft):
                lab.step(1, controls)
            if not (lab.world.find(lab.craft, Wreck) or lab.world.find(lab.craft, Standing)):
                body = lab.body
                after.states.place[:, n] = body.x, body.y
                after.states.speed[:, n] = body.vx, body.vy
                after.real[n] = len(self._worlds)
                self._worlds.append(lab.world.snapshot())
                flying.append(n)
        return flying

    def _stand_in_for(self, beam: Beam, n: int, beat: int) -> None:
        """Make the lab's world as it would be with the craft where this flight is."""
        lab, states = self._lab, beam.states
        if self._idle_beat < beat:
            lab.load(self._idle, ghost=True)
            lab.hold((beat - self._idle_beat) * BEAT)
            self._idle, self._idle_beat = lab.world.snapshot(), beat
        lab.load(self._idle)
        lab.embody(self._now.snapshot)
        lab.put(*states.place[:, n].tolist(), *states.speed[:, n].tolist())
        lab.world.get(lab.craft, Body).faces_left = bool(states.faces_left[n])
        if gear := lab.world.find(lab.craft, Gear):
            gear.position = min(float(states.gear[n]), 1)
            gear.wanted = bool(states.gear_wanted[n] ^ beam.gear_key[n])
