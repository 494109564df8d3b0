"""Finds flights from a deck to a stop: a beam search in space and time.

In each beat, every flight in mind branches into all settings of the jets. The judge says which
branches are promising, the umpire which of those survive, and they are the next beam. Time is
part of the search, so waiting for a piston needs no rule of its own.
"""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from components.base import Entity, Value
from components.flight import Body, Controls
from components.shapes import Point
from components.states import Shielded, Standing
from hovercab.pilot.arrays import Ints
from hovercab.pilot.beam import Beam, Fan, joined, pressing_gear, standing
from hovercab.pilot.chart import pose_of
from hovercab.pilot.grid import NO_WAY
from hovercab.pilot.guide import Guide
from hovercab.pilot.judge import CLOSE_SHAVE, Judge
from hovercab.pilot.model import BEAT, BEAT_SECONDS
from hovercab.pilot.shortlist import best, shortlist
from hovercab.pilot.style import Style
from hovercab.pilot.survey import Survey
from hovercab.pilot.traffic import Timetable
from hovercab.pilot.umpire import Umpire
from systems.world import World

LANDING_MARGIN = 0.9  # of the gear's limit
PATIENCE_SECONDS = 4.0  # without progress; and a period of whatever moves, on top
LONGEST_PERIOD_AWAITED = 120.0
PROGRESS_SECONDS = 0.1
LEG_ROOM = 4  # with less room than this, the gear may be in the way


class Route(Value):
    controls: tuple[Controls, ...]  # for each step from now
    fuel: float
    seconds_aloft: float


class Search:
    """One attempt, from where the craft stands in the world now."""

    def __init__(
        self, world: World, craft: Entity, survey: Survey, guide: Guide, style: Style
    ) -> None:
        self.survey, self.guide, self.style = survey, guide, style
        self._judge = Judge(survey, guide, style)
        limit = survey.model.gear.hard if style.lands_hard else survey.model.gear.soft
        self._umpire = Umpire(survey, guide.stop, LANDING_MARGIN * limit)

        body, deck = world.get(craft, Body), world.get(craft, Standing).deck
        self._start = world.clock.step
        self._deck = survey.traffic.index(deck)
        self._along_deck = body.x - world.get(deck, Body).x
        self._faces_left = body.faces_left
        shield = world.find(craft, Shielded)
        self._shielded = shield is not None and shield.until is None
        self.nearest: Point = (body.x, body.y)  # to the stop, that any flight has come

    def routes(self, wait: float = 0.0) -> Iterator[Route]:
        """Ways to the stop, the soonest first, that stay on the deck for at least `wait` s."""
        model, traffic = self.survey.model, self.survey.traffic
        period = max(traffic.longest_period, model.wind.seconds if model.wind.gust else 0)
        patience = (PATIENCE_SECONDS + 1.2 * min(period, LONGEST_PERIOD_AWAITED)) / BEAT_SECONDS
        history: list[Beam] = []
        may_stand, record, beat = True, NO_WAY, 0
        last_progress = first_beat = int(wait / BEAT_SECONDS)
        while beat - last_progress < patience:
            step = self._start + beat * BEAT
            table = traffic.timetable(step)
            starts = self._going_on(history[-1]) if history and len(history[-1]) else []
            if may_stand:
                may_stand = self._can_stand(table)
                if beat >= first_beat or not may_stand:
                    starts.append(self._lifting_off(table))
            elif not starts:
                return
            beat += 1
            if not starts:
                continue

            flying, to_go, arrival = self._fly(joined(starts), step, table)
            if arrival:
                yield self._route(history, *arrival, beat)
            history.append(flying)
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

    def _lifting_off(self, table: Timetable) -> Beam:
        x, y = table.x[0, self._deck] + self._along_deck, table.y[0, self._deck]
        vx, vy = table.vx[0, self._deck], table.vy[0, self._deck]
        return standing(x, y - self.survey.model.height, vx, vy, self._faces_left)

    def _can_stand(self, table: Timetable) -> bool:
        survey, traffic = self.survey, self.survey.traffic
        x = table.x[1:, self._deck, None] + self._along_deck
        y = table.y[1:, self._deck, None] - survey.model.height
        pose = pose_of(np.array(self._faces_left), np.array(True))
        things = np.flatnonzero(traffic.uncharted & (traffic.is_solid | (not self._shielded)))
        return not (
            survey.chart.hits(pose, x, y).any() or traffic.hits(table, things, pose, x, y).any()
        )

    def _fly(
        self, beam: Beam, step: int, table: Timetable
    ) -> tuple[Beam, float, tuple[Beam, int] | None]:
        """One beat: the flights that go on, best first; its time to go; and one that arrives."""
        fan = Fan(beam, self.survey.model, self.survey.model.winds(step), self.style.nudges)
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

    def _route(self, history: list[Beam], last: Beam, last_steps: int, beats: int) -> Route:
        """Follow a flight's parents back to its lift-off."""
        aloft: list[Controls] = []
        beam, flight, steps, earlier = last, 0, last_steps, reversed(history)
        while True:
            held = Controls(x=int(beam.control_x[flight]), y=int(beam.control_y[flight]))
            aloft[:0] = [replace(held, gear=bool(beam.gear_key[flight])), *[held] * (steps - 1)]
            if beam.parent[flight] < 0:
                break
            beam, flight, steps = next(earlier), int(beam.parent[flight]), BEAT
        waiting = (beats - 1) * BEAT + last_steps - len(aloft)
        return Route(
            controls=(*[Controls()] * waiting, *aloft),
            fuel=float(last.fuel_used[0]),
            seconds_aloft=len(aloft) / BEAT * BEAT_SECONDS,
        )
