"""Finds a way over one leg: a beam search in space and time.

Time is part of the search, so waiting for a piston needs no rule of its own.
"""

from functools import cache

import numpy as np
from msgspec.structs import replace

from components.base import Entity, Value
from components.flight import Controls
from components.shapes import Point
from components.units import STEP, steps
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.chart import extent
from hovercab.pilot.cost_to_go.course import NO_WAY, Course
from hovercab.pilot.cost_to_go.estimate import CostToGo
from hovercab.pilot.goal import Edges, Goal
from hovercab.pilot.model.dynamics import States
from hovercab.pilot.model.forecast import BEAT, BEAT_SECONDS, Contact
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.search.beam import (
    NOT_REAL,
    ON_ITS_DECK,
    Beam,
    Fan,
    beam_of,
    joined,
    pressing_gear,
)
from hovercab.pilot.search.collisions import Collisions
from hovercab.pilot.search.crash_risk import LOOKS, Boxes, crash_risk
from hovercab.pilot.search.jet_settings import repeats, settings
from hovercab.pilot.search.real_beats import RealBeats
from hovercab.pilot.search.variety import cells_of, crowding, least
from hovercab.pilot.style import Style
from systems.flight.move_gear import gear_stride

# What fuss costs, in seconds. The least keeps even a ghost from turning round for nothing.
LEAST_FUSS, SWITCHING_A_JET, TURNING_ROUND, MOVING_THE_GEAR = 0.002, 0.035, 0.06, 0.03
CLOSE_SHAVE, COMFORTABLE_ROOM = 0.05, 7  # for a beat right beside a wall
RUNNING_DRY = 0.6  # for each unit of fuel that will lack
TOO_FAST_FOR_A_LAG = 0.1  # for each unit/s
# Branches, for each flight that is kept: rated for variety, for crash risk, and for an arrival.
CONSIDERED, EXAMINED, HOPEFUL = 16, 3, 3
PRESSING_THE_GEAR = 0.2  # of the flights from the best down, and of all by chance
PROGRESS, SHORTEST_PATIENCE = 0.1, 4.0  # seconds
GETAWAY = steps(0.6)  # for which a deck must stay safe after the business there is done
STAYS_TRIED = 3  # in a beat
FURTHEST_LEAD = 8.0  # seconds ahead, that it looks up where a moving goal will be
LONGEST_CHASE = 40  # half beats by which a meeting is put off
IN_SIGHT = 150  # traffic that is further from every flight does not matter yet


class Beat(Value):
    """A piece of a route: its controls, and the state that the model expects after them."""

    controls: list[Controls]
    expected: States | None = None  # none on a deck, or as it arrives
    is_real: bool = False  # the real systems flew it


class Route(Value):
    """What a search has found."""

    beats: list[Beat]
    arrives: bool  # else it is only a good beginning
    cost: float  # seconds until the craft may go on, with what its place and fuel are worth


class Search:
    """One beam search. Its beats count from 0, at the situation's step."""

    def __init__(
        self, survey: Survey, now: Situation, course: Course, goal: Goal, style: Style
    ) -> None:
        self._survey, self._now, self._craft = survey, now, now.craft
        self._course, self._goal, self._style = course, goal, style
        self._dice = np.random.default_rng(style.seed)
        self._collisions = Collisions(now, goal, style)
        self._real_beats = RealBeats(survey.lab, now)
        self._table = cache(lambda beat: now.forecast.timetable(now.step + beat * BEAT))
        self._boxes = cache(self._harmful_boxes)
        self._trail: list[Beam] = []
        self._best: Route | None = None
        self.nearest: Point = tuple(now.state.place[:, 0])  # to the goal, that any flight came
        self.ran_dry = False

    def run(self, enough: float) -> Route | None:
        """The best route that it finds; or one that gains `enough` seconds, if that comes first."""
        now, goal = self._now, self._goal
        to_go = max(goal.eta - now.step, BEAT) * STEP
        aloft = [] if now.deck is not None else [beam_of(now.state, to_go, 0.0, 0, real=0)]
        going = [*aloft, *map(pressing_gear, aloft)]
        may_stand, last_progress = now.deck is not None, 0
        first = record = nearest = NO_WAY
        beats = (self._style.patience if now.is_restless else SHORTEST_PATIENCE) / BEAT_SECONDS
        while (may_stand or going) and (beat := len(self._trail)) - last_progress < beats:
            self._survey.mind_the_time(1.5 + self._style.flights / 100)
            if may_stand:
                may_stand = self._can_stand(now.deck, now.along, now.state.faces_left[0], beat)
                going += self._lifting_off(beat, to_go)
            flying = self._fly(joined(going), beat)
            self._trail.append(flying)
            if self._is_settled(flying):
                break
            if flying and flying.to_go.min() < record - PROGRESS:
                record, last_progress = flying.to_go.min(), beat
                first = record if first == NO_WAY else first
                self.nearest = tuple(flying.states.place[:, flying.to_go.argmin()])
                if min(first - record, record, beat * BEAT_SECONDS) > enough and not self._best:
                    return Route(beats=self._beats_to(flying, 0, beat), arrives=False, cost=0.0)
            by_map = self._course.seconds(*flying.states.place).min(initial=NO_WAY)
            if self._too_early(beat) > 0 or by_map < nearest - PROGRESS:
                nearest = min(by_map, nearest)
                last_progress = beat
            going = self._going_on(flying) if flying else []
        return self._best

    def _lifting_off(self, beat: int, to_go: float) -> list[Beam]:
        """With the gear left out; and with its key pressed in the first step in which it counts."""
        now, craft = self._now, self._craft
        assert now.deck is not None
        way = now.forecast.way(now.deck, now.step + beat * BEAT)
        place = way[:, :1] + [[now.along], [-craft.height]]
        speed = np.diff(way[:, :2]) / STEP if beat else now.state.speed
        state = replace(now.state, place=place, speed=speed)
        head_start = self._style.leniency * now.is_restless * beat * BEAT_SECONDS
        beam = beam_of(state, to_go, -head_start, ON_ITS_DECK, NOT_REAL if beat else 0)
        late = replace(beam, states=replace(state, gear=state.gear + gear_stride(craft.gear)))
        return [beam, pressing_gear(late)]

    def _going_on(self, beam: Beam) -> list[Beam]:
        """The flights; and some of them again, pressing the gear key."""
        count = len(beam)
        beam = replace(beam, parent=np.arange(count), gear_key=np.zeros(count, bool))
        rank = np.minimum(beam.parent / self._style.flights, self._dice.random(count))
        last_call = beam.to_go < self._craft.gear.seconds + 2 * BEAT_SECONDS
        pressing = (last_call & ~beam.states.gear_wanted) | (rank < PRESSING_THE_GEAR)
        return [beam, pressing_gear(beam.only(pressing))]

    def _fly(self, beam: Beam, beat: int) -> Beam:
        """One beat: the flights that go on, the best first."""
        now, craft, style, goal = self._now, self._craft, self._style, self._goal
        table = self._table(beat)
        starts = craft.equivalent(beam.states)
        lead = starts[0] - beam.states.place
        pushes = craft.ambient(table).mean(axis=1)[:, None] + np.zeros(len(beam))
        midway = beam.states.place + beam.states.speed * (BEAT_SECONDS / 2)
        if (local := craft.local(table, midway[:, None], starts[1][:, None])) is not None:
            pushes += local[:, 0]
        coming = craft.ambient(self._table(beat + LOOKS // 2)) - craft.ambient(table)
        corner, drift = self._meeting(max(beam.to_go[0], self._too_early(beat)), beat)
        ahead = CostToGo(
            now,
            self._course,
            goal,
            style,
            starts=starts,
            pushes=pushes + coming[:, :1] - craft.lift(starts[1]),
            corner=corner,
            drift=drift,
        )
        fan = Fan(beam, craft, starts, pushes, settings(beam, starts, pushes, ahead, self._dice))
        across, down = ahead.estimates(fan.x, fan.y, fan.vx, fan.vy, fan.gear)
        to_go = ahead.seconds(across, down, fan.gear, lead)
        fuss = self._fuss(fan)
        score = fuss + self._outlay(fan, to_go, pushes, beat)

        numbers = least(score.ravel(), CONSIDERED * style.flights)
        cells = cells_of(fan, numbers, style.grain, self._dice)
        score = score.take(numbers)
        chosen = least(score + crowding(score, cells, style.variety), EXAMINED * style.flights)
        numbers, cells, score = numbers[chosen], cells[:, chosen], score[chosen]
        flight, i, j = np.unravel_index(numbers, fan.shape)
        x, y = across.only(flight, i), down.only(flight, j)
        if len(numbers) and ahead.is_plain.any():
            risk = crash_risk(ahead, x, y, self._traffic(beat, x.place, y.place))
            score += style.dread * risk * ahead.is_plain[flight]
        if not self._survey.findings.leaps:
            score[~now.chart.fits(x.place - lead[0, flight], y.place - lead[1, flight])] = np.inf
        chosen = least(score + crowding(score, cells, style.variety), style.flights)
        promising = numbers[chosen[score[chosen].argsort(kind="stable")]]

        at_goal = now.forecast.way(goal.thing, now.step + beat * BEAT)
        hopeful = np.flatnonzero(self._may_arrive(fan, lead, at_goal) & np.isfinite(fuss))
        hopeful = self._dice.permutation(hopeful)[: HOPEFUL * style.flights]
        to_go -= goal.drawback(np.array(goal.target))
        branches = fan.branches(np.concatenate([promising, hopeful]), fuss, to_go)
        return self._flown(branches, len(promising), beat, at_goal) if branches else branches

    def _flown(self, beam: Beam, promising: int, beat: int, at_goal: Floats) -> Beam:
        """Those of the first so many that are still flying after the beat. Any may arrive."""
        table, chart = self._table(beat), self._now.chart
        paths = self._craft.fly(beam.states, beam.across, beam.down, table)
        outcome = self._collisions.outcome(beam.states, paths, table, at_goal)
        after = replace(beam, states=paths.end, real=np.full(len(beam), NOT_REAL))
        mishap = np.minimum(outcome.crash, outcome.jolt)
        if len(arrived := np.flatnonzero((outcome.arrival < BEAT) & (outcome.arrival <= mishap))):
            within = outcome.arrival[arrived] + 1
            fuel = beam.states.fuel[arrived]
            fuel = fuel - (fuel - paths.end.fuel[arrived]) * within / BEAT
            along = paths.x[within - 1, arrived] - at_goal[0, within]
            self._note_arrivals(after.only(arrived), beat, within, along, fuel)
        goes_on = np.arange(len(beam)) < promising
        self.ran_dry |= promising > 0 and paths.end.fuel[beam.to_go[:promising].argmin()] <= 0
        goes_on &= (paths.end.fuel > 0) & (outcome.arrival == BEAT)
        jolted = np.flatnonzero(goes_on & (outcome.jolt < BEAT) & (outcome.jolt <= outcome.crash))
        goes_on &= mishap == BEAT
        if len(jolted):
            goes_on[self._real_beats.fly(beam, after, jolted, beat)] = True
        if self._style.caution:
            x, y = paths.end.place
            tightness = np.maximum(
                1 - chart.room[chart.row(y), chart.column(x)] / COMFORTABLE_ROOM, 0
            )
            after.cost[:] += self._style.caution * CLOSE_SHAVE * tightness * (after.to_go > 0.5)
        return after.only(goes_on)

    def _fuss(self, fan: Fan) -> Floats:
        """Over all branches. It is endless for those that are impossible, or like another."""
        beam, poise = fan.beam, self._style.poise
        turns = fan.across * np.where(beam.states.faces_left, 1, -1)[:, None] > 0
        across = (beam.cost + (LEAST_FUSS + poise * MOVING_THE_GEAR) * beam.gear_key)[:, None]
        across = across + (LEAST_FUSS + poise * TURNING_ROUND) * turns
        down = np.zeros(fan.down.shape)
        if poise:
            across += (
                poise * SWITCHING_A_JET * np.abs(np.sign(fan.across.T) - np.sign(beam.across)).T
            )
            down += poise * SWITCHING_A_JET * np.abs(np.sign(fan.down.T) - np.sign(beam.down)).T
        across[repeats(fan.across)] = np.inf
        # Only the main jet lifts a craft off its deck.
        down[repeats(fan.down) | (beam.parent == ON_ITS_DECK)[:, None] & (fan.down >= 0)] = np.inf
        return _over_branches(across, down)

    def _outlay(self, fan: Fan, to_go: Floats, pushes: Floats, beat: int) -> Floats:
        """Over all branches: the seconds still needed, and what the leg's fuel is worth."""
        craft, style, seconds = self._craft, self._style, to_go
        if (early := self._too_early(beat + 1)) > 0:
            seconds = np.maximum(to_go, early) + style.eagerness * np.minimum(to_go, early)
        left = fan.beam.states.fuel[:, None] - craft.burn(0, fan.across)
        spent = _over_branches(self._now.state.fuel - left, craft.burn(1, fan.down))
        fuel = spent + craft.fuel_to_go(np.minimum(seconds, NO_WAY), fan.vy, pushes[1].min())
        lacking = np.maximum(fuel - np.float32(self._now.state.fuel[0]), 0)
        if craft.lag:
            too_fast = np.abs(fan.vy - fan.vy.clip(*craft.lag.speeds))
            seconds = seconds + TOO_FAST_FOR_A_LAG * too_fast[:, None]
        if craft.lean.allowed < 1:
            lean = craft.lean_after(fan.beam.states.lean[:, None], fan.across, BEAT_SECONDS)
            levelling = (np.abs(lean) - craft.lean.allowed) / craft.lean.rate
            seconds = np.maximum(seconds, 2 * levelling[:, :, None])
        outlay: Floats = seconds + self._goal.thrift * fuel + RUNNING_DRY * lacking
        return outlay

    def _may_arrive(self, fan: Fan, lead: Floats, at_goal: Floats) -> Flags:
        """Over all branches: a quick guess at which are worth a closer look."""
        goal, craft, states = self._goal, self._craft, fan.beam.states
        slack = 25 if craft.tether else 3
        x, y = fan.x - lead[0, :, None] - at_goal[0, -1], fan.y - lead[1, :, None] - at_goal[1, -1]
        before = states.place[1, :, None] - at_goal[1, 0]
        over = (x > goal.places[0] - slack - 6) & (x < goal.places[-1] + slack + 6)
        level = (np.maximum(y, before) > goal.heights[0] - slack) | (goal.action == "leave")
        level &= np.minimum(y, before) < goal.heights[1] + slack
        if goal.action == "land":  # it may still brake within the beat, so the limits are generous
            level &= (fan.gear == 1)[:, None]
            if not (craft.lag or self._style.lands_hard):
                own_vx, own_vy = (at_goal[:, -1] - at_goal[:, -2]) / STEP
                over &= np.abs(fan.vx - own_vx) < 1.2 * goal.fastest[0] + 5
                level &= fan.vy - own_vy < 1.3 * goal.fastest[1]
        hopeful: Flags = over[:, :, None] & level[:, None, :]
        return hopeful

    def _note_arrivals(
        self, beam: Beam, beat: int, within: Ints, along: Floats, fuel: Floats
    ) -> None:
        now, goal = self._now, self._goal
        step = now.step + beat * BEAT + within
        done = goal.fare.aboard(step, along) if goal.fare else step
        cost = (done - now.step) * STEP + np.interp(along, goal.places, goal.onward)
        cost += np.where(fuel > 0, goal.thrift * (now.state.fuel - fuel), np.inf)
        cost += beam.cost * (self._style.leniency == 0)
        for n in cost.argsort(kind="stable")[:STAYS_TRIED].tolist():
            if cost[n] >= (self._best.cost if self._best else np.inf):
                break
            stay = range(beat + 1, int(done[n] + GETAWAY - now.step) // BEAT + 1)
            if goal.action != "land" or all(
                self._can_stand(goal.thing, along[n], beam.states.faces_left[n], later)
                for later in (stay if now.is_restless else stay[:1])
            ):
                *beats, last = self._beats_to(beam, n, beat)
                beats.append(Beat(controls=last.controls))
                self._best = Route(beats=beats, arrives=True, cost=float(cost[n]))

    def _is_settled(self, flying: Beam) -> bool:
        """Whether none of these flights can do better than the best route."""
        if self._best is None or not flying:
            return False
        goal, fuel = self._goal, self._now.state.fuel[0]
        least = len(self._trail) * BEAT_SECONDS + goal.drawback(goal.places).min()
        least += goal.thrift * (fuel - flying.states.fuel.max())
        least += max(flying.cost.min(), 0) * (self._style.leniency == 0)
        return bool(self._best.cost < least)

    def _beats_to(self, beam: Beam, flight: int, beat: int) -> list[Beat]:
        """From the start to one flight of the beam of a beat."""
        beats = []
        for earlier in range(beat - 1, -2, -1):
            expected, is_real = beam.states.only(np.array([flight])), beam.real[flight] != NOT_REAL
            controls = beam.controls(flight, self._craft)
            beats.append(Beat(controls=controls, expected=expected, is_real=is_real))
            if (flight := int(beam.parent[flight])) == ON_ITS_DECK or earlier < 0:
                break
            beam = self._trail[earlier]
        return [Beat(controls=[Controls()] * BEAT)] * (beat + 1 - len(beats)) + beats[::-1]

    def _can_stand(self, deck: int | None, along: float, faces_left: bool, beat: int) -> bool:
        now = self._now
        if deck is None or not now.forecast.sight(deck, now.step + (beat + 1) * BEAT):
            return False
        x, y = now.forecast.way(deck, now.step + beat * BEAT)[:, 1:]
        table, shielded = self._table(beat), now.is_shielded and deck == now.deck
        height = self._craft.height
        return self._collisions.can_stand(table, x + along, y - height, bool(faces_left), shielded)

    def _too_early(self, beat: int) -> float:
        """The seconds from the start of this beat until there is any point in arriving."""
        return (self._goal.not_before - self._now.step - beat * BEAT) * STEP

    def _meeting(self, seconds: float, beat: int) -> tuple[Point, Point]:
        """The goal at the end of this beat, and its speed: as if it kept that of the meeting."""
        now, goal = self._now, self._goal
        lead = steps(min(max(seconds, BEAT_SECONDS), FURTHEST_LEAD))
        if goal.thing not in self._survey.watcher.restless or seconds > FURTHEST_LEAD:
            return goal.corner, (0.0, 0.0)
        for _ in range(LONGEST_CHASE):
            way = now.forecast.way(goal.thing, now.step + beat * BEAT + lead)
            if not self._is_quick(way):
                break
            lead += BEAT // 2
        speed = (way[:, 1] - way[:, 0]) / STEP * (lead < LOOKS * BEAT)
        return tuple(way[:, 0] - speed * (lead - BEAT) * STEP), tuple(speed)

    def _is_quick(self, way: Floats) -> bool:
        """Whether a goal is too quick to meet on this way, or is about to come up fast."""
        first, last = np.diff(way)[:, [0, -1]].T / STEP
        return bool(max(abs(first[1]), (first[1] - last[1]) * 4) > self._style.chases)

    def _traffic(self, beat: int, x: Floats, y: Floats) -> Boxes:
        """Near these places, at the ends of the beats after this one."""
        boxes: dict[Entity, list[Edges]] = {}
        for look in range(LOOKS if self._now.is_restless else 0):
            for thing, edges in self._boxes(beat + 1 + look).items():
                boxes.setdefault(thing, [(np.inf,) * 4] * LOOKS)[look] = edges
        if not boxes:
            return []
        left, top, right, bottom = every = np.array(list(boxes.values()), np.float32).T
        across = (right > x.min() - IN_SIGHT) & (left < x.max() + IN_SIGHT)
        is_near = across & (bottom > y.min() - IN_SIGHT) & (top < y.max() + IN_SIGHT)
        return [every[:, :, [n]] for n in np.flatnonzero(is_near.any(axis=0))]

    def _harmful_boxes(self, beat: int) -> dict[Entity, Edges]:
        boxes = {}
        for it in self._table(beat).tracks:
            is_traffic = it.thing != self._goal.thing and it.thing not in self._now.charted
            if it.contact >= Contact.HARM and is_traffic:
                (left, top, right, bottom), x, y = extent(it.shape), it.x[-1], it.y[-1]
                boxes[it.thing] = x + left, y + top, x + right, y + bottom
        return boxes


def _over_branches(across: Floats, down: Floats) -> Floats:
    """Their sum, for each pair of a sideways setting and a vertical one."""
    return across.astype(np.float32)[:, :, None] + down.astype(np.float32)[:, None, :]
