"""Finds the quickest way over one leg: a beam search, like the steady pilot's, with other aims."""

from functools import cache
from time import monotonic

import numpy as np
from msgspec.structs import replace

from components.base import Value
from components.units import CEILING, STEP, steps
from hovercab.pilot.ace.foresight import LOOKS, Boxes, peril
from hovercab.pilot.ace.goal import Goal
from hovercab.pilot.ace.navigator import Navigator
from hovercab.pilot.ace.reckoning import Reckoning, axes
from hovercab.pilot.ace.settings import settings
from hovercab.pilot.ace.taste import Taste
from hovercab.pilot.ace.variety import SPEED_GRAIN, cells_of, crowding, least
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.beam import Beam, Fan, joined, pressing_gear
from hovercab.pilot.chart import pose_of
from hovercab.pilot.departure import Departure
from hovercab.pilot.model import BEAT, BEAT_SECONDS
from hovercab.pilot.search import LONGEST_PERIOD_AWAITED, PROGRESS_SECONDS
from hovercab.pilot.trail import Route, Trail
from hovercab.pilot.umpire import Umpire
from systems.move_gear import gear_stride

LANDING_MARGIN = 0.999  # of a soft landing
PATIENCE_SECONDS = 2.5  # without progress; and a period of whatever moves, on top
GETAWAY_STEPS = steps(0.6)  # that a deck must stay safe after the business there is done
FURTHEST_LEAD = 8.0  # seconds ahead, that it looks up where a lift will be
TURNING_ROUND = 0.002  # seconds; enough to keep a ghost from flickering for nothing
RUNNING_DRY = 0.3  # seconds for each unit of fuel that will lack
CONSIDERED, EXAMINED = 16, 3  # branches, for each flight that is kept


class Leg(Value):
    start: Departure
    goal: Goal
    fuel: float
    load: float


class Finish(Value):
    route: Route
    cost: float  # seconds until the craft may go on, with what its place and fuel are worth


class Sprint:
    def __init__(self, navigator: Navigator, leg: Leg, taste: Taste) -> None:
        self.survey, self.leg, self.goal, self.taste = navigator.survey, leg, leg.goal, taste
        self.model, traffic = self.survey.model, self.survey.traffic
        self.model.carry(leg.load)
        self._course, self._dice = (
            navigator.course(self.goal, taste),
            np.random.default_rng(taste.seed),
        )
        self._umpire = Umpire(self.survey, self.goal.stop, LANDING_MARGIN * self.model.gear.soft)
        self._table = cache(lambda beat: traffic.timetable(leg.start.step + beat * BEAT))
        self._winds = cache(lambda beat: self.model.winds(leg.start.step + beat * BEAT))
        lands = self.goal.stop is not None
        self._axes = cache(lambda wind: axes(self.model, wind, taste, lands=lands))
        self._deck = traffic.index(self.goal.stop) if lands else None
        self._gate = navigator.deck_at(None, 0)
        self._movers = np.flatnonzero(
            traffic.uncharted & (np.arange(len(traffic.width)) != self._deck)
        )
        self._fuel_for_speed = self.model.burn(np.array(1 / BEAT_SECONDS))
        self._trail = Trail()
        self._best: Finish | None = None

    def run(self, deadline: float) -> Finish | None:
        """None if it finds no way, or none before the deadline."""
        model, start = self.model, self.leg.start
        period = max(self.survey.traffic.longest_period, model.wind.seconds * bool(model.wind.gust))
        patience = (PATIENCE_SECONDS + 1.2 * min(period, LONGEST_PERIOD_AWAITED)) / BEAT_SECONDS
        whole_way = (self.goal.eta - start.step) * STEP
        beams, to_go = [], [np.zeros(0)]
        may_stand, record, beat, last_progress = True, np.inf, 0, 0
        while (may_stand or beams) and beat - last_progress < patience and monotonic() < deadline:
            if may_stand:
                may_stand = start.can_stand(self.survey, self._table(beat))
                beams += self._lifting_off(beat)
                to_go.append(np.full(2, whole_way))
            flying, left = self._fly(joined(beams), np.concatenate(to_go), beat)
            self._trail.add(flying)
            beat += 1
            if self._best and self._best.cost < beat * BEAT_SECONDS + self._least_cost(flying):
                break
            if len(left) and left[0] < record - PROGRESS_SECONDS:
                record, last_progress = left[0], beat
            beams, to_go = self._going_on(flying, left) if flying else ([], [np.zeros(0)])
        return self._best

    def _least_cost(self, flying: Beam) -> float:
        drawback = self.goal.drawback(self.goal.places).min() + self.goal.stay * STEP
        return float(drawback + self.goal.thrift * flying.fuel_used.min(initial=self.leg.fuel))

    def _lifting_off(self, beat: int) -> list[Beam]:
        """With the gear left out; and with its key pressed in the first step in which it counts."""
        beam = self.leg.start.lifting_off(self.survey, self._table(beat))
        return [beam, replace(pressing_gear(beam), gear=beam.gear + gear_stride(self.model.gear))]

    def _going_on(self, beam: Beam, to_go: Floats) -> tuple[list[Beam], list[Floats]]:
        """The flights; and again, pressing the gear key, the best of them and some others."""
        count = len(beam)
        beam = replace(beam, parent=np.arange(count), gear_key=np.zeros(count, bool))
        pressing = (np.arange(count) < count / 5 + 5) | (self._dice.random(count) < 0.2)
        pressing |= ~beam.gear_wanted & (to_go < self.model.gear.seconds + 2 * BEAT_SECONDS)
        return [beam, pressing_gear(beam.only(pressing))], [to_go, to_go[pressing]]

    def _fly(self, beam: Beam, to_go: Floats, beat: int) -> tuple[Beam, Floats]:
        """One beat: the flights that go on, the best first, and the seconds that each has to go."""
        reckoning, winds = self._reckoning(beam, float(to_go[0]), beat), self._winds(beat)
        controls = settings(beam, to_go, reckoning, float(winds.mean()), self._dice)
        fan = Fan(beam, self.model, winds, *controls)
        ends = fan.x[:, :, 0], fan.y[:, 0], fan.vx[:, :, 0], fan.vy[:, 0]
        across, down = reckoning.estimates(*ends, fan.gear[-1])
        left = reckoning.to_go(across, down)
        if self._deck is not None:
            unfolding = self.model.gear.seconds * (1 - fan.gear[-1])
            left = np.maximum(left, unfolding.astype(np.float32)[:, None, None])
        fuss, score = self._scores(fan, left, beat)
        self._arrive(fan, score, fuss, beat)

        count = self.taste.flights
        branches = least(score.ravel(), CONSIDERED * count)
        cells, score = self._cells(fan, branches), score.take(branches)
        chosen = least(score + crowding(score, cells, self.taste), EXAMINED * count)
        branches, cells, score = branches[chosen], cells[:, chosen], score[chosen]

        flight, i, j = np.unravel_index(branches, fan.shape)
        x = ends[0][flight, i], ends[2][flight, i], across.aim[flight, i], across.braking[flight, i]
        y = ends[1][flight, j], ends[3][flight, j], down.aim[flight, j], down.braking[flight, j]
        perils = peril(self.survey, reckoning, x, y, self._traffic(beat, x[0], y[0]))
        score += self.taste.dread * perils
        score[~self.survey.chart.fits(x[0], y[0])] = np.inf
        chosen = least(score + crowding(score, cells, self.taste), count)
        branches = branches[chosen[score[chosen].argsort(kind="stable")]]
        branches = branches[self._umpire.rule(fan, branches, self._table(beat)).flying]
        drawback = self.goal.drawback(np.array(self.goal.target))
        return fan.ends(branches, fuss), left.take(branches) - drawback

    def _reckoning(self, beam: Beam, to_go: float, beat: int) -> Reckoning:
        """For a deck that moves: toward where the best flight will meet it."""
        wind = float(np.mean([self._winds(beat + ahead) for ahead in range(LOOKS)]))
        deck, drift = self._gate, (0.0, 0.0)
        if (thing := self._deck) is not None:
            waits = (self.goal.not_before - self.leg.start.step - beat * BEAT) * STEP
            lead = steps(min(max(to_go, waits, BEAT_SECONDS), FURTHEST_LEAD))
            table, row = self._table(beat + lead // BEAT), lead % BEAT
            if lead < LOOKS * BEAT:
                drift = table.vx[row, thing], table.vy[row, thing]
            rest = (lead - BEAT) * STEP
            y = table.y[row, thing] - self.model.height
            deck = table.x[row, thing] - drift[0] * rest, y - drift[1] * rest
        both, places = self._axes(round(wind)), (beam.x, beam.y, beam.vx)
        return Reckoning(self.model, both, self._course, self.goal, self.taste, places, deck, drift)

    def _scores(self, fan: Fan, to_go: Floats, beat: int) -> tuple[Floats, Floats]:
        """Over all branches: the fuss so far, and all that the leg will have cost."""
        beam, model, goal = fan.beam, self.model, self.goal
        turning = TURNING_ROUND * (fan.faces_left != beam.faces_left[:, None])
        fuss = (beam.cost + TURNING_ROUND * beam.gear_key)[:, None] + turning

        # Gravity has to be paid for sooner or later, and so has a fall.
        burnt = beam.fuel_used[:, None] + fan.burn_x
        owed = fan.burn_y + self._fuel_for_speed * fan.vy[:, 0]
        waits = (goal.not_before - self.leg.start.step - (beat + 1) * BEAT) * STEP
        seconds = np.maximum(to_go, waits) + 0.2 * np.minimum(to_go, waits) if waits > 0 else to_go
        fuel = burnt.astype(np.float32)[:, :, None] + owed.astype(np.float32)[:, None, :]
        fuel += np.float32(self._fuel_for_speed * model.gravity) * np.minimum(seconds, 1e3)
        score = seconds + goal.thrift * fuel + RUNNING_DRY * np.maximum(fuel - self.leg.fuel, 0)

        # Only the main jet lifts a craft off its deck.
        barred = (beam.parent < 0)[:, None] & (fan.control_y >= 0) | _repeats(fan.control_y)
        if goal.stop is None and waits + BEAT_SECONDS > 0:
            barred |= fan.y[:, 0] < CEILING
        fuss = np.where((burnt >= self.leg.fuel) | _repeats(fan.control_x), np.inf, fuss).astype(
            np.float32
        )[:, :, None]
        fuss = fuss + np.where(barred, np.inf, 0).astype(np.float32)[:, None, :]
        return fuss, score + fuss

    def _cells(self, fan: Fan, branches: Ints) -> Ints:
        flight, i, j = np.unravel_index(branches, fan.shape)
        grain, shifts = self.taste.grain, self._dice.random(4)
        across, down = flight * fan.shape[1] + i, flight * fan.shape[2] + j
        return np.stack(
            [
                cells_of(fan.x, grain, shifts[0]).take(across),
                cells_of(fan.y, grain, shifts[1]).take(down),
                cells_of(fan.vx, SPEED_GRAIN * grain, shifts[2]).take(across),
                cells_of(fan.vy, SPEED_GRAIN * grain, shifts[3]).take(down),
                cells_of(fan.gear[-1], 1 / 8, 0).take(flight),
            ]
        )

    def _traffic(self, beat: int, x: Floats, y: Floats) -> Boxes:
        traffic, things = self.survey.traffic, self._movers
        tables = [self._table(beat + 1 + look) for look in range(LOOKS)]
        left = np.array([table.x[-1, things] for table in tables], np.float32)
        top = np.array([table.y[-1, things] for table in tables], np.float32)
        width, height = (
            np.broadcast_to(s[things], left.shape) for s in (traffic.width, traffic.height)
        )
        reach = 200
        near = (left < x.max(initial=0) + reach) & (left + width > x.min(initial=1e9) - reach)
        near &= (top < y.max(initial=0) + reach) & (top + height > y.min(initial=1e9) - reach)
        near = near.any(axis=0)
        return left[:, near], top[:, near], width[:, near], height[:, near]

    def _arrive(self, fan: Fan, score: Floats, fuss: Floats, beat: int) -> None:
        """Keep the best of the branches that arrive in this beat, if it is the best so far."""
        table, goal, start = self._table(beat), self.goal, self.leg.start
        hopeful = np.flatnonzero(self._umpire.may_arrive(fan, table) & np.isfinite(fuss))
        if not len(hopeful):
            return
        hopeful = self._dice.permutation(hopeful)[: 4 * self.taste.flights]
        outcome = self._umpire.rule(fan, hopeful, table)
        branches, within = hopeful[outcome.arrived], outcome.steps[outcome.arrived]
        ends, (flight, i, _) = fan.ends(branches, fuss), np.unravel_index(branches, fan.shape)
        before = fan.beam.fuel_used[flight]
        ends = replace(ends, fuel_used=before + (ends.fuel_used - before) * within / BEAT)
        step = start.step + beat * BEAT + within
        cost, along, done = ends.cost + goal.thrift * ends.fuel_used, None, step
        if self._deck is not None:
            along = fan.across.position[within - 1, flight, i] - table.x[within, self._deck]
            done = goal.done(step, along)
            cost += np.interp(along, goal.places, goal.onward)
            x, y = along + table.x[within, self._deck], table.y[within, self._deck]
            pose = pose_of(ends.faces_left, np.array(True))
            cost[self.survey.chart.hits(pose, x, y - self.model.height)] = np.inf
        cost = np.where(ends.fuel_used < self.leg.fuel, cost + (done - start.step) * STEP, np.inf)
        for winner in cost.argsort(kind="stable")[:3]:
            if cost[winner] >= (self._best.cost if self._best else np.inf):
                return
            last = ends.only(np.array([winner]))
            if along is None or self._may_stay(along[winner], last, step[winner], done[winner]):
                route = self._trail.route(last, int(within[winner]), int(step[winner]) - start.step)
                self._best = Finish(route=route, cost=float(cost[winner]))

    def _may_stay(self, along: float, last: Beam, step: int, done: float) -> bool:
        if not self.survey.traffic.uncharted.any():
            return True
        there = Departure(
            step=step, deck=self.goal.stop, along=along, faces_left=last.faces_left[0]
        )
        first, end = ((int(s) - self.leg.start.step) // BEAT for s in (step, done + GETAWAY_STEPS))
        return all(there.can_stand(self.survey, self._table(b)) for b in range(first + 1, end + 1))


def _repeats(settings: Ints) -> Flags:
    """Of settings that are in order, by flight."""
    return np.diff(settings, prepend=-1000) == 0
