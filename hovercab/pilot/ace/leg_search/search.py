"""Finds the quickest way over one leg: a beam search like the steady pilot's, with other aims."""

from time import monotonic

import numpy as np
from msgspec.structs import replace

from components.units import CEILING, STEP
from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.ace.goal import Leg
from hovercab.pilot.ace.leg_search.arrivals import Arrival, Arrivals
from hovercab.pilot.ace.leg_search.crash_risk import crash_risk
from hovercab.pilot.ace.leg_search.jet_settings import repeats, settings
from hovercab.pilot.ace.leg_search.surroundings import Surroundings
from hovercab.pilot.ace.leg_search.variety import cells_of, crowding, least
from hovercab.pilot.ace.style import Style
from hovercab.pilot.arrays import Floats
from hovercab.pilot.beam_search.beam import Beam, Fan, continued, joined, pressing_gear
from hovercab.pilot.beam_search.collisions import Collisions
from hovercab.pilot.beam_search.patience import PROGRESS_SECONDS, patience
from hovercab.pilot.beam_search.trail import Trail
from hovercab.pilot.model.motion import BEAT_SECONDS
from hovercab.pilot.model.survey import NO_WAY
from systems.flight.move_gear import gear_stride

LANDING_MARGIN = 0.999  # of a soft landing
FUSS = 0.002  # seconds; enough to keep a ghost from turning round or folding its legs for nothing
RUNNING_DRY = 0.3  # seconds for each unit of fuel that will lack
# Branches, for each flight that is kept: scored for variety, for crash risk, and for a landing.
CONSIDERED, EXAMINED, HOPEFUL = 16, 3, 4
PRESSING_THE_GEAR = 0.2  # of the flights from the best down, and of all by chance


class LegSearch:
    def __init__(self, navigator: Navigator, leg: Leg, style: Style) -> None:
        self.survey = navigator.survey
        self.model = navigator.survey.model
        self.leg = leg
        self.style = style
        self._dice = np.random.default_rng(style.seed)
        self.model.carry(leg.load)
        self._surroundings = Surroundings(navigator, leg, style)
        fastest_landing = LANDING_MARGIN * self.model.gear.soft
        self._collisions = Collisions(self.survey, leg.goal.stop, fastest_landing)
        self._trail = Trail()
        self._arrivals = Arrivals(self._surroundings, self._collisions, self._trail)

    def run(self, deadline: float) -> Arrival | None:
        """None if it finds no way, or none before the deadline."""
        start, beats = self.leg.start, patience(self.survey)
        going: list[tuple[Beam, Floats]] = []  # with the seconds that each flight has to go
        may_stand = True
        record = np.inf
        beat = 0
        last_progress = 0
        while (may_stand or going) and beat - last_progress < beats and monotonic() < deadline:
            if may_stand:
                may_stand = start.can_stand(self.survey, self._surroundings.table(beat))
                going += self._lifting_off(beat)
            beams, seconds = zip(*going, strict=True)
            flying, to_go = self._fly(joined(beams), np.concatenate(seconds), beat)
            self._trail.add(flying)
            beat += 1
            if self._arrivals.is_settled(flying, beat):
                break
            if to_go.min(initial=np.inf) < record - PROGRESS_SECONDS:
                record, last_progress = to_go.min(), beat
            going = self._going_on(flying, to_go) if flying else []
        return self._arrivals.best

    def _lifting_off(self, beat: int) -> list[tuple[Beam, Floats]]:
        """With the gear left out; and with its key pressed in the first step in which it counts."""
        start = self.leg.start
        beam = start.lifting_off(self.survey, self._surroundings.table(beat))
        beam = replace(beam, cost=beam.cost - self.style.leniency * beat * BEAT_SECONDS)
        folding = replace(pressing_gear(beam), gear=beam.gear + gear_stride(self.model.gear))
        to_go = np.array([(self.leg.goal.eta - start.step) * STEP])
        return [(beam, to_go), (folding, to_go)]

    def _going_on(self, beam: Beam, to_go: Floats) -> list[tuple[Beam, Floats]]:
        """The flights; and some of them again, pressing the gear key."""
        beam = continued(beam)
        rank = np.minimum(np.arange(len(beam)) / self.style.flights, self._dice.random(len(beam)))
        last_call = ~beam.gear_wanted & (to_go < self.model.gear.seconds + 2 * BEAT_SECONDS)
        pressing = last_call | (rank < PRESSING_THE_GEAR)
        return [(beam, to_go), (pressing_gear(beam.only(pressing)), to_go[pressing])]

    def _fly(self, beam: Beam, to_go: Floats, beat: int) -> tuple[Beam, Floats]:
        """One beat: the flights that go on, the best first, and the seconds that each has to go."""
        surroundings = self._surroundings
        style = self.style
        goal = self.leg.goal
        timing = surroundings.timing(beam, float(to_go[0]), beat)
        winds = surroundings.winds(beat)
        controls = settings(beam, to_go, timing, float(winds.mean()), self._dice)
        fan = Fan(beam, self.model, winds, *controls)
        gear = fan.gear[-1]
        across, down = timing.estimates(
            fan.x[..., 0], fan.y[:, 0], fan.vx[..., 0], fan.vy[:, 0], gear
        )
        to_go = timing.to_go(across, down, gear)
        fuss = self._fuss(fan, beat)
        if len(hopeful := self._arrivals.hopefuls(fan, np.isfinite(fuss), beat)):
            hopeful = self._dice.permutation(hopeful)[: HOPEFUL * style.flights]
            self._arrivals.watch(fan, hopeful, beat)

        score = fuss + self._outlay(fan, to_go, beat)
        branches = least(score.ravel(), CONSIDERED * style.flights)
        cells = cells_of(fan, branches, style.grain, self._dice)
        score = score.take(branches)
        chosen = least(score + crowding(score, cells, style.variety), EXAMINED * style.flights)
        branches, cells, score = branches[chosen], cells[:, chosen], score[chosen]

        flight, i, j = np.unravel_index(branches, fan.shape)
        x, y = across.only(flight, i), down.only(flight, j)
        traffic = surroundings.traffic(beat, x.place, y.place)
        score += style.dread * crash_risk(self.survey, timing, x, y, traffic)
        score[~self.survey.chart.fits(x.place, y.place)] = np.inf
        chosen = least(score + crowding(score, cells, style.variety), style.flights)
        branches = branches[chosen[score[chosen].argsort(kind="stable")]]
        outcome = self._collisions.outcome(fan, branches, surroundings.table(beat))
        branches = branches[outcome.flying]
        return fan.ends(branches, fuss), to_go.take(branches) - goal.drawback(np.array(goal.target))

    def _fuss(self, fan: Fan, beat: int) -> Floats:
        """Over all branches. It is endless for those that are impossible, or like another."""
        beam = fan.beam
        across = (beam.cost + FUSS * beam.gear_key)[:, None]
        across = across + FUSS * (fan.faces_left != beam.faces_left[:, None])
        across[repeats(fan.control_x) | (beam.fuel_used >= self.leg.fuel)[:, None]] = np.inf
        # Only the main jet lifts a craft off its deck.
        barred = repeats(fan.control_y) | (beam.parent < 0)[:, None] & (fan.control_y >= 0)
        if self.leg.goal.stop is None and self._surroundings.too_early(beat) > 0:
            barred |= fan.y[:, 0] < CEILING
        return _over_branches(across, np.where(barred, np.inf, 0))

    def _outlay(self, fan: Fan, to_go: Floats, beat: int) -> Floats:
        """Over all branches: the seconds still needed, and what the leg's fuel is worth."""
        seconds = to_go
        early = self._surroundings.too_early(beat + 1)
        if early > 0:
            seconds = np.maximum(to_go, early) + self.style.eagerness * np.minimum(to_go, early)
        # Gravity has to be paid for sooner or later, and so has a fall.
        for_speed = float(self.model.burn(np.array(1 / BEAT_SECONDS)))
        fuel = _over_branches(
            fan.beam.fuel_used[:, None] + fan.burn_x, fan.burn_y + for_speed * fan.vy[:, 0]
        )
        fuel += for_speed * self.model.gravity * np.minimum(seconds, NO_WAY)
        lacking = np.maximum(fuel - self.leg.fuel, 0)
        outlay: Floats = seconds + self.leg.goal.thrift * fuel + RUNNING_DRY * lacking
        return outlay


def _over_branches(across: Floats, down: Floats) -> Floats:
    """Their sum, for each pair of a sideways setting and a vertical one."""
    return across.astype(np.float32)[:, :, None] + down.astype(np.float32)[:, None, :]
