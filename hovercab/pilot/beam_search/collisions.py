"""Touchdown and collision, step by step, for chosen branches of a fan."""

import numpy as np

from components.base import Value
from components.units import CEILING, TOP
from hovercab.pilot.arrays import Flags, Floats, Ints, first_true
from hovercab.pilot.beam_search.beam import Fan
from hovercab.pilot.model.chart import pose_of
from hovercab.pilot.model.motion import BEAT
from hovercab.pilot.model.survey import Stop, Survey
from hovercab.pilot.model.traffic import Timetable
from systems.flight.touch_down import REACH, SIDEWAYS_WEIGHT, SLACK


class Outcome(Value):
    """By branch. One that is neither flying nor has arrived is lost."""

    flying: Flags
    arrived: Flags
    steps: Ints  # of the beat, until it arrived
    near_miss: Flags


class _Paths:
    """The chosen branches, by step and branch."""

    def __init__(self, fan: Fan, branches: Ints) -> None:
        flight, i, j = np.unravel_index(branches, fan.shape)
        self.x, self.vx = fan.across.position[:, flight, i], fan.across.speed[:, flight, i]
        self.y, self.vy = fan.down.position[:, flight, j], fan.down.speed[:, flight, j]
        self.y_before = np.vstack([fan.beam.y[flight], self.y[:-1]])
        self.faces_left = fan.faces_left[flight, i]
        self.on_legs = fan.gear[:, flight] == 1
        self.pose = pose_of(self.faces_left, self.on_legs)


class Collisions:
    def __init__(self, survey: Survey, stop: Stop, fastest_landing: float) -> None:
        self.survey, self.fastest_landing = survey, fastest_landing
        self._deck = None if stop is None else survey.traffic.index(stop)

    def may_arrive(self, fan: Fan, table: Timetable) -> Flags:
        """Over all branches: a quick guess at which are worth a closer look."""
        model, deck = self.survey.model, self._deck
        if deck is None:
            return np.broadcast_to(fan.y + model.height < TOP, fan.shape)
        ready = (fan.gear[-1] == 1) & (fan.beam.y + model.height <= table.y[0, deck] + SLACK)
        bottoms = fan.down.position[:, :, None, :] + model.height
        reaches = (bottoms >= table.y[1:, deck, None, None, None] - REACH).any(axis=0)
        # It may still brake within the beat, so the limits are generous.
        gentle = fan.vy - table.vy[-1, deck] < 1.3 * self.fastest_landing
        steady = np.abs(fan.vx - table.vx[-1, deck]) < 0.6 * self.fastest_landing
        left = fan.x - table.x[-1, deck]
        over = (left + model.width > 0) & (left < self.survey.traffic.width[deck])
        hopeful: Flags = (ready[:, None, None] & reaches & gentle) & (steady & over)
        return hopeful

    def outcome(self, fan: Fan, branches: Ints, table: Timetable) -> Outcome:
        chart, traffic = self.survey.chart, self.survey.traffic
        paths = _Paths(fan, branches)
        hits = chart.hits(paths.pose, paths.x, paths.y)
        if self._deck is not None:
            hits |= paths.y < CEILING  # the gate is closed
        crash = first_true(hits)

        flights, things = traffic.near(table, paths.x, paths.y)
        if (moving := traffic.uncharted[things]).any():
            who = flights[moving]
            hits = traffic.hits(
                table, things[moving], paths.pose[:, who], paths.x[:, who], paths.y[:, who]
            )
            np.minimum.at(crash, who, first_true(hits))
        near_miss = np.zeros(len(branches), bool)
        near_miss[flights[traffic.is_deadly[things]]] = True

        decks = traffic.is_deck[things] & paths.on_legs.any(axis=0)[flights]
        landing, arrived = self._touchdowns(paths, flights[decks], things[decks], table)
        end = landing
        if self._deck is None:
            end = first_true(paths.y + self.survey.model.height < TOP)
            arrived = end < landing
        return Outcome(
            flying=np.minimum(np.minimum(crash, landing), end) == BEAT,
            arrived=arrived & (end <= crash),
            steps=end + 1,
            near_miss=near_miss,
        )

    def _touchdowns(
        self, paths: _Paths, who: Ints, decks: Ints, table: Timetable
    ) -> tuple[Ints, Flags]:
        """By branch: the step of its first touchdown, and whether that was the one wanted."""
        landing = np.full(len(paths.faces_left), BEAT)
        wanted = np.zeros(len(landing), bool)
        if len(who) == 0:
            return landing, wanted
        model = self.survey.model
        left, right = model.feet[paths.faces_left[who].astype(int)].T
        bottom = paths.y[:, who] + model.height
        top = table.y[1:, decks]
        x = paths.x[:, who] - table.x[1:, decks]
        falling: Floats = paths.vy[:, who] - table.vy[1:, decks]
        steps = first_true(
            paths.on_legs[:, who]
            & (paths.y_before[:, who] + model.height <= table.y[:-1, decks] + SLACK)
            & (bottom >= top - REACH)
            & ((falling >= 0) | (bottom > top))
            & (x + left >= 0)
            & (x + right <= self.survey.traffic.width[decks])
        )
        # The earliest step counts, and within it the first deck.
        order = steps * len(table.x[0]) + decks
        first = np.full(len(landing), np.iinfo(np.intp).max)
        np.minimum.at(first, who, order)
        pairs = np.flatnonzero((order == first[who]) & (steps < BEAT))
        step, branch, deck = steps[pairs], who[pairs], decks[pairs]
        skid = SIDEWAYS_WEIGHT * np.abs(paths.vx[step, branch] - table.vx[step + 1, deck])
        landing[branch] = step
        gentle = np.maximum(falling[step, pairs], skid) <= self.fastest_landing
        wanted[branch] = gentle & (deck == self._deck)
        return landing, wanted
