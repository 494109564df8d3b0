"""Finds flights from a deck to a stop: a beam search in space and time.

In each beat, every flight in mind branches into all settings of the jets. The scorer says which
branches are promising, and those of them that collide with nothing are the next beam. Time is
part of the search, so waiting for a piston needs no rule of its own.
"""

from collections.abc import Callable, Iterator
from time import monotonic

import numpy as np

from components.flight import FULL, Body
from components.shapes import Point
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.beam_search.beam import Beam, Fan, continued, joined, pressing_gear
from hovercab.pilot.beam_search.collisions import Collisions
from hovercab.pilot.beam_search.departure import departure_of
from hovercab.pilot.beam_search.patience import PROGRESS_SECONDS, patience
from hovercab.pilot.beam_search.trail import Route, Trail
from hovercab.pilot.cockpit import Cockpit
from hovercab.pilot.model.motion import BEAT, BEAT_SECONDS
from hovercab.pilot.model.survey import NO_WAY, Survey
from hovercab.pilot.model.traffic import Timetable
from hovercab.pilot.steady.scoring import CLOSE_SHAVE, Scorer
from hovercab.pilot.steady.shortlist import best, shortlist
from hovercab.pilot.steady.style import Style
from hovercab.pilot.steady.time_map import TimeMap

LANDING_MARGIN = 0.9  # of the gear's limit
LEG_ROOM = 4  # with less room than this, the gear may be in the way


class LegSearch:
    """One attempt, from where the craft stands in the world now."""

    def __init__(
        self, cockpit: Cockpit, survey: Survey, time_map: TimeMap, style: Style, deadline: float
    ) -> None:
        world, craft = cockpit.world, cockpit.craft
        self.survey = survey
        self.time_map = time_map
        self.style = style
        self._deadline = deadline
        self._scorer = Scorer(survey, time_map, style)
        limit = survey.model.gear.hard if style.lands_hard else survey.model.gear.soft
        self._collisions = Collisions(survey, time_map.stop, LANDING_MARGIN * limit)

        self._start = departure_of(world, craft)
        body = world.get(craft, Body)
        self.nearest: Point = (body.x, body.y)  # to the stop, that any flight has come

    def routes(self, wait: float = 0.0) -> Iterator[Route]:
        """Ways to the stop, the soonest first, that stay on the deck for at least `wait` s."""
        traffic, beats = self.survey.traffic, patience(self.survey)
        trail, flying = Trail(), None
        may_stand, record, beat = True, NO_WAY, 0
        last_progress = first_beat = int(wait / BEAT_SECONDS)
        while beat - last_progress < beats and monotonic() < self._deadline:
            step = self._start.step + beat * BEAT
            table = traffic.timetable(step)
            starts = self._going_on(flying) if flying else []
            if may_stand:
                may_stand = self._start.can_stand(self.survey, table)
                if beat >= first_beat or not may_stand:
                    starts.append(self._start.lifting_off(self.survey, table))
            elif not starts:
                return
            beat += 1
            if not starts:
                continue

            flying, to_go, arrival = self._fly(joined(starts), step, table)
            if arrival:
                yield trail.route(*arrival, (beat - 1) * BEAT + arrival[1])
            trail.add(flying)
            if to_go < record - PROGRESS_SECONDS:
                record, last_progress = to_go, beat
                self.nearest = (float(flying.x[0]), float(flying.y[0]))

    def _going_on(self, beam: Beam) -> list[Beam]:
        """The flights of the last beat; and those again that might press the gear key, doing so."""
        chart, beam = self.survey.chart, continued(beam)
        wrong = self._scorer.gear_is_wrong(
            beam.gear_wanted, self.time_map.to_stop.at(beam.x, beam.y)
        )
        room = chart.room[chart.row(beam.y), chart.column(beam.x)]
        cramped = (beam.gear == 1) & (room < LEG_ROOM)
        return [beam, pressing_gear(beam.only(wrong | cramped))]

    def _fly(
        self, beam: Beam, step: int, table: Timetable
    ) -> tuple[Beam, float, tuple[Beam, int] | None]:
        """One beat: the flights that go on, best first; its time to go; and one that arrives."""
        model = self.survey.model
        winds = self.survey.model.winds(step)
        control_x = self._settings(model.control_x, -winds.mean(), beam.vx)
        control_y = self._settings(model.control_y, -model.gravity, beam.vy)
        fan = Fan(beam, model, winds, control_x, control_y)
        scores = self._scorer.scores(fan, step, table)
        # Only the main jet lifts a craft off its deck.
        possible = ((beam.parent >= 0)[:, None] | (fan.control_y < 0))[:, None, :]
        promising = shortlist(fan, scores, possible & (scores.to_go < NO_WAY / 2), self.style)
        hopeful = best(
            scores.cost, possible & self._collisions.may_arrive(fan, table), self.style.flights
        )
        branches: Ints = np.concatenate([promising, hopeful])

        outcome = self._collisions.outcome(fan, branches, table)
        ends = fan.ends(branches, scores.cost)
        ends.cost[outcome.near_miss] += CLOSE_SHAVE * self.style.poise
        going_on = np.flatnonzero(outcome.flying[: len(promising)])
        to_go = float(scores.to_go.take(branches[going_on[0]])) if len(going_on) else NO_WAY
        arrival = None
        if outcome.arrived.any():
            winner = int(np.where(outcome.arrived, ends.cost, np.inf).argmin())
            arrival = ends.only(np.array([winner])), int(outcome.steps[winner])
        return ends.only(going_on), to_go, arrival

    def _settings(
        self, control_for: Callable[[Floats], Ints], balance: float, speed: Floats
    ) -> Ints:
        """Off, full either way, a balance of the other pushes, nudges from it, and a dead stop."""
        pushes = balance + np.array([0, *self.style.nudges, *np.negative(self.style.nudges)])
        shared = np.unique([-FULL, 0, FULL, *control_for(pushes)])
        stop = control_for(balance - speed / BEAT_SECONDS)
        return np.column_stack([np.tile(shared, (len(speed), 1)), stop])
