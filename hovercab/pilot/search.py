"""Finds flights from a deck to a stop: a beam search in space and time.

In each beat, every flight in mind branches into all settings of the jets. The judge says which
branches are promising, the umpire which of those survive, and they are the next beam. Time is
part of the search, so waiting for a piston needs no rule of its own.
"""

from collections.abc import Iterator
from time import monotonic

import numpy as np
from msgspec.structs import replace

from components.base import Entity
from components.flight import Body
from components.shapes import Point
from hovercab.pilot.arrays import Ints
from hovercab.pilot.beam import Beam, gentle_fan, joined, pressing_gear
from hovercab.pilot.departure import departure_of
from hovercab.pilot.grid import NO_WAY
from hovercab.pilot.guide import Guide
from hovercab.pilot.judge import CLOSE_SHAVE, Judge
from hovercab.pilot.model import BEAT, BEAT_SECONDS
from hovercab.pilot.shortlist import best, shortlist
from hovercab.pilot.style import Style
from hovercab.pilot.survey import Survey
from hovercab.pilot.traffic import Timetable
from hovercab.pilot.trail import Route, Trail
from hovercab.pilot.umpire import Umpire
from systems.world import World

LANDING_MARGIN = 0.9  # of the gear's limit
PATIENCE_SECONDS = 4.0  # without progress; and a period of whatever moves, on top
LONGEST_PERIOD_AWAITED = 120.0
PROGRESS_SECONDS = 0.1
LEG_ROOM = 4  # with less room than this, the gear may be in the way


def patience(survey: Survey) -> float:
    """The beats for which a search goes on without progress."""
    wind = survey.model.wind
    period = max(survey.traffic.longest_period, wind.seconds if wind.gust else 0)
    return (PATIENCE_SECONDS + 1.2 * min(period, LONGEST_PERIOD_AWAITED)) / BEAT_SECONDS


class Search:
    """One attempt, from where the craft stands in the world now."""

    def __init__(
        self,
        world: World,
        craft: Entity,
        survey: Survey,
        guide: Guide,
        style: Style,
        deadline: float,
    ) -> None:
        self.survey, self.guide, self.style, self._deadline = survey, guide, style, deadline
        self._judge = Judge(survey, guide, style)
        limit = survey.model.gear.hard if style.lands_hard else survey.model.gear.soft
        self._umpire = Umpire(survey, guide.stop, LANDING_MARGIN * limit)

        self._start, body = departure_of(world, craft), world.get(craft, Body)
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
        chart = self.survey.chart
        beam = replace(beam, parent=np.arange(len(beam)), gear_key=np.zeros(len(beam), bool))
        wrong = self._judge.gear_is_wrong(beam.gear_wanted, self.guide.to_stop.at(beam.x, beam.y))
        cramped = (beam.gear == 1) & (
            chart.room[chart.row(beam.y), chart.column(beam.x)] < LEG_ROOM
        )
        return [beam, pressing_gear(beam.only(wrong | cramped))]

    def _fly(
        self, beam: Beam, step: int, table: Timetable
    ) -> tuple[Beam, float, tuple[Beam, int] | None]:
        """One beat: the flights that go on, best first; its time to go; and one that arrives."""
        fan = gentle_fan(beam, self.survey.model, self.survey.model.winds(step), self.style.nudges)
        verdict = self._judge.judge(fan, step, table)
        # Only the main jet lifts a craft off its deck.
        possible = ((beam.parent >= 0)[:, None] | (fan.control_y < 0))[:, None, :]
        promising = shortlist(fan, verdict, possible & (verdict.to_go < NO_WAY / 2), self.style)
        hopeful = best(
            verdict.cost, possible & self._umpire.may_arrive(fan, table), self.style.flights
        )
        branches: Ints = np.concatenate([promising, hopeful])

        outcome = self._umpire.rule(fan, branches, table)
        ends = fan.ends(branches, verdict.cost)
        ends.cost[outcome.near_miss] += CLOSE_SHAVE * self.style.poise
        going_on = np.flatnonzero(outcome.flying[: len(promising)])
        to_go = float(verdict.to_go.take(branches[going_on[0]])) if len(going_on) else NO_WAY
        arrival = None
        if outcome.arrived.any():
            winner = int(np.where(outcome.arrived, ends.cost, np.inf).argmin())
            arrival = ends.only(np.array([winner])), int(outcome.steps[winner])
        return ends.only(going_on), to_go, arrival
