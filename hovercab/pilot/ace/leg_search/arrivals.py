"""Keeps the best of the flights that arrive."""

import numpy as np
from msgspec.structs import replace

from components.base import Value
from components.units import STEP, steps
from hovercab.pilot.ace.leg_search.surroundings import Surroundings
from hovercab.pilot.arrays import Flags, Ints
from hovercab.pilot.beam_search.beam import Beam, Fan
from hovercab.pilot.beam_search.collisions import Collisions
from hovercab.pilot.beam_search.departure import Departure
from hovercab.pilot.beam_search.trail import Route, Trail
from hovercab.pilot.model.chart import standing_pose
from hovercab.pilot.model.motion import BEAT, BEAT_SECONDS

GETAWAY_SECONDS = 0.6  # that a deck must stay safe after the business there is done
STAYS_TRIED = 3  # in a beat


class Arrival(Value):
    route: Route
    cost: float  # seconds until the craft may go on, with what its place and fuel are worth


class Arrivals:
    def __init__(self, surroundings: Surroundings, collisions: Collisions, trail: Trail) -> None:
        self._surroundings = surroundings
        self._collisions = collisions
        self._trail = trail
        self._survey, self._leg = surroundings.survey, surroundings.leg
        self._goal = surroundings.leg.goal
        self.best: Arrival | None = None

    def is_settled(self, flying: Beam, beat: int) -> bool:
        """Whether none of the flights that begin this beat can do better."""
        goal = self._goal
        fuel = flying.fuel_used.min(initial=self._leg.fuel)
        least = beat * BEAT_SECONDS + goal.drawback(goal.places).min() + goal.thrift * fuel
        return self.best is not None and bool(self.best.cost < least)

    def hopefuls(self, fan: Fan, possible: Flags, beat: int) -> Ints:
        table = self._surroundings.table(beat)
        return np.flatnonzero(self._collisions.may_arrive(fan, table) & possible)

    def watch(self, fan: Fan, branches: Ints, beat: int) -> None:
        table = self._surroundings.table(beat)
        goal = self._goal
        start = self._leg.start
        outcome = self._collisions.outcome(fan, branches, table)
        branches, within = branches[outcome.arrived], outcome.steps[outcome.arrived]
        flight, i, _ = np.unravel_index(branches, fan.shape)
        ends = fan.ends(branches, np.broadcast_to(0.0, fan.shape))
        before = fan.beam.fuel_used[flight]
        ends = replace(ends, fuel_used=before + (ends.fuel_used - before) * within / BEAT)
        step = start.step + beat * BEAT + within
        cost = np.where(ends.fuel_used < self._leg.fuel, goal.thrift * ends.fuel_used, np.inf)
        along = x = fan.across.position[within - 1, flight, i]
        if (deck := self._surroundings.deck) is not None:
            along, y = x - table.x[within, deck], table.y[within, deck] - self._survey.model.height
            cost += np.interp(along, goal.places, goal.onward)
            cost[self._survey.chart.hits(standing_pose(ends.faces_left), x, y)] = np.inf
        done = goal.fare.aboard(step, along) if goal.fare else step
        cost += (done - start.step) * STEP

        for n in cost.argsort(kind="stable")[:STAYS_TRIED]:
            if cost[n] >= (self.best.cost if self.best else np.inf):
                break
            if self._may_stay(along[n], ends.faces_left[n], step[n], done[n]):
                last = ends.only(np.array([n]))
                length = int(step[n]) - start.step
                route = self._trail.route(last, int(within[n]), length)
                self.best = Arrival(route=route, cost=float(cost[n]))

    def _may_stay(self, along: float, faces_left: bool, step: int, done: int) -> bool:
        if (deck := self._goal.stop) is None or not self._survey.traffic.uncharted.any():
            return True
        there = Departure(step=step, deck=deck, along=along, faces_left=faces_left)
        since = self._leg.start.step
        first, last = (int(s - since) // BEAT for s in (step, done + steps(GETAWAY_SECONDS)))
        tables = map(self._surroundings.table, range(first + 1, last + 1))
        return all(there.can_stand(self._survey, table) for table in tables)
