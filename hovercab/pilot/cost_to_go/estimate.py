"""How many seconds a craft still needs, from where it is and how fast it goes.

Where the jets have control, each axis is flown by itself, at full push from turn to turn of the
course, and the slower one counts. Elsewhere the course's own seconds count, from where the craft
could come to rest.
"""

import numpy as np
from msgspec.structs import replace

from components.shapes import Point
from hovercab.heap import shift_cache
from hovercab.pilot.arrays import Floats
from hovercab.pilot.cost_to_go.axis import Axis, Estimate
from hovercab.pilot.cost_to_go.course import Course, Turns
from hovercab.pilot.cost_to_go.turns_ahead import End, TurnsAhead
from hovercab.pilot.goal import Goal
from hovercab.pilot.model.survey import Situation
from hovercab.pilot.style import Style
from systems.flight.touch_down import REACH

OVER_THE_EDGE = 2.0  # that a craft from below must rise above the deck
AIMED_LANDING = 0.97  # of the fastest that is allowed
TOO_SOON = 1.5  # how much it counts to be bound for the deck before being over it
# By the map:
TO_SETTLE = 1.0  # seconds that its cruising speed leaves out
LOOKS = 6  # on the way to a standstill
LONGEST_RUN = 1.2  # seconds at its present speed
GREATEST_GAIN = 3.5  # seconds that such a run can be worth
WEIGHT_OF_AIM = 0.75
INTO_A_WALL = 0.03  # seconds for each unit that the craft would overrun

_axis = shift_cache(512)(Axis)


class CostToGo:
    """The heuristic for the branches of some flights, during one beat."""

    def __init__(
        self,
        now: Situation,
        course: Course,
        goal: Goal,
        style: Style,
        *,
        starts: tuple[Floats, Floats],  # the flights' places and speeds
        pushes: Floats,  # on each, other than its jets' and the drag
        corner: Point,  # of the goal's thing, and its speed
        drift: Point = (0.0, 0.0),
    ) -> None:
        craft = now.craft
        self.craft, self.chart, self.goal = craft, now.chart, goal
        self.deck = deck = corner[0], corner[1] + goal.level
        self._course, self._style, self._pushes = course, style, pushes
        self._moved = np.subtract(corner, goal.corner)
        self.x, self.y = (
            _axis(
                (minus - round(push), plus + round(push)),
                tuple(drags),
                style.braking_share,
                craft.fall_limit if axis else np.inf,
            )
            for axis, ((minus, plus), push, drags) in enumerate(
                zip((craft.pushes * craft.heft).round(3), pushes[:, 0], craft.drags, strict=True)
            )
        )
        (x, y), (vx, _) = starts
        cells = course.cells(x, y)
        self._lands = goal.is_from_above
        self._lost = np.where(course.leads_there[cells], 0, np.inf)
        self._spare = style.haste + style.in_turn * course.in_turn[cells]
        self.is_plain = course.is_plain[cells] & (not style.by_map and not craft.lag)

        # An arrival comes before the standstill: by so far, and so much sooner.
        skid, drop = np.multiply(goal.fastest, min(style.landing / AIMED_LANDING, 1))
        self._short_x, _ = self.x.braking((vx[:, None] - drift[0]).clip(-skid, skid))
        self._sooner_x = float(self.x.braking(np.array([skid, -skid]))[1].mean())
        self._short_y, sooner_y = map(float, self.y.braking(AIMED_LANDING * drop))
        self._sooner_y, self.level = sooner_y, deck[1] - REACH * (goal.action == "land")
        end = End(position=deck[0] + goal.target, further=self._short_x, drift=drift[0])
        turns = course.across
        self.across = TurnsAhead(
            self.x, turns, course.corners_across, cells, turns.first[cells], end
        )
        turns, first = course.down, course.down.first[cells]
        if self._lands:
            turns = _ending_downward(turns, deck[1] - OVER_THE_EDGE)
            first = np.where((first == 0) & (y > deck[1]), -1, first)
        through = goal.action == "leave"
        end = End(position=self.level + self._short_y, drift=drift[1], through=through)
        self.down = TurnsAhead(self.y, turns, course.corners_down, cells, first, end)

    def estimates(
        self, x: Floats, y: Floats, vx: Floats, vy: Floats, gear: Floats
    ) -> tuple[Estimate, Estimate]:
        """By flight and setting. A gear that is not yet where it is wanted costs some speed."""
        lag = (self.x.draggy - self.x.sleek) * self.craft.gear.seconds / 2
        pushing, braking = (1 - lag * gear**2)[:, None], (1 + lag * (1 - gear) ** 2)[:, None]
        across = self.across.estimate(x, vx, pushing, braking)
        return across, self.down.estimate(y, vy, pushing, braking)

    def seconds(self, across: Estimate, down: Estimate, gear: Floats, lead: Floats) -> Floats:
        """By flight, sideways setting and vertical one, with the drawback of the place.

        `lead` is how far each flight's equivalent is ahead of the craft itself.
        """
        seconds = self._by_turns(across, down) if self.is_plain.any() else 0
        if not self.is_plain.all():
            by_map = self._by_map(across, down, lead) + self.goal.drawback(
                np.array(self.goal.target)
            )
            seconds = np.where(self.is_plain[:, None, None], seconds, by_map)
        on_legs = self.goal.action in ("land", "stomp")
        unfolding = (self.craft.gear.seconds * (1 - gear) * on_legs).astype(np.float32)
        return np.maximum(seconds, unfolding[:, None, None])

    def _by_turns(self, across: Estimate, down: Estimate) -> Floats:
        goal, run_up = self.goal, self._style.run_up
        shape = (*across.seconds.shape, down.seconds.shape[1])
        wait_x, fall = np.zeros((2, *shape), np.float32)
        corner = self.across.corner
        wait_x[corner.flights] = corner.delay(across, down, self.y, run_up)
        corner = self.down.corner
        fall[corner.flights] = corner.delay(down, across, self.x, run_up).swapaxes(1, 2)
        fall += (down.seconds - self._sooner_y).astype(np.float32)[:, None, :]
        bound = self._lands & self.down.is_last & (down.aim > self.level)
        too_soon = (TOO_SOON * bound).astype(np.float32)[:, None, :]
        spare = self._spare[:, None, None]

        def combined(seconds: Floats, drawback: Floats) -> Floats:
            """The slower axis, and the spare share of the other."""
            side = np.maximum(seconds - self._sooner_x, 0).astype(np.float32)[:, :, None] + wait_x
            later = np.maximum(side - fall, 0)
            fixed = (drawback + self._lost[:, None]).astype(np.float32)[:, :, None]
            total: Floats = (fall + fixed + spare * side) + (1 - spare + too_soon) * later
            return total

        as_planned = combined(across.seconds, goal.drawback(np.array(goal.target)))
        elsewhere = goal.drawback(across.aim - self._short_x - self.deck[0])
        elsewhere = np.where(self.across.is_last, elsewhere, np.inf)
        return np.minimum(as_planned, combined(across.braking, elsewhere))

    def _by_map(self, across: Estimate, down: Estimate, lead: Floats) -> Floats:
        """The seconds from where the craft could stop; more, if a wall comes first."""
        course, goal = self._course, self.goal
        run_x = (self._run(0, across.speed) + lead[0, :, None])[:, :, None]
        run_y = (self._run(1, down.speed) + lead[1, :, None])[:, None, :]
        x = (across.place - lead[0, :, None])[:, :, None]
        y = (down.place - lead[1, :, None])[:, None, :]
        ground: Floats | float = np.inf
        if self._lands:  # it may aim a little into the deck: the legs will stop it
            along = x + run_x - self.deck[0]
            is_over = (along > goal.places[0]) & (along < goal.places[-1]) & (y < self.deck[1])
            cushion = self._short_y + np.maximum(lead[1], 0)[:, None, None]
            ground = np.where(is_over & (y + run_y < self.deck[1] + cushion), self.level, np.inf)

        clear = np.ones(np.broadcast(x, y).shape, bool)
        leaps, looks = ~clear, np.zeros(clear.shape, np.int8)
        for look in range(1, LOOKS + 1):
            at = x + run_x * (look / LOOKS), np.minimum(y + run_y * (look / LOOKS), ground)
            enters = course.leaps.take(course.cells(*at))
            clear &= ~leaps & (self.chart.fits(*at) | enters)
            leaps |= clear & enters
            looks += clear
        share = looks / LOOKS
        overrun = (1 - share) * ~leaps * (np.abs(run_x) + np.abs(run_y))
        here = course.seconds(*np.broadcast_arrays(x, y))
        # Near a goal that has moved since the course was laid, the course moves with it.
        moved_x, moved_y = (way * np.maximum(1 - here / 3, 0) for way in self._moved)
        aim = x + run_x * share - moved_x, np.minimum(y + run_y * share, ground) - moved_y
        gain = GREATEST_GAIN / (2.5 if self.craft.lag else 1)  # it has no jets to hurry with
        there = course.seconds(*aim).clip(here - gain, here + GREATEST_GAIN) + INTO_A_WALL * overrun
        seconds: Floats = TO_SETTLE + here + WEIGHT_OF_AIM * (there - here)
        return seconds

    def _run(self, axis: int, speed: Floats) -> Floats:
        """How far the craft goes until it has braked to a standstill."""
        minus, plus = self.craft.pushes[axis] * self.craft.heft
        push = self._pushes[axis, :, None]
        brake = self._style.braking_share * np.where(speed > 0, minus - push, plus + push)
        brake = np.maximum(brake, 1) + self.craft.drags[axis].mean() * np.abs(speed) / 2
        run: Floats = speed * np.minimum(0.1 + np.abs(speed) / (2 * brake), LONGEST_RUN)
        return run


def _ending_downward(turns: Turns, rim: float) -> Turns:
    """With one more turn, number -1, just above the deck: for ways that come from below it."""
    following = np.where((turns.following == 0) & (turns.position > rim), -1, turns.following)
    following[0] = 0
    return replace(
        turns, position=np.append(turns.position, rim), following=np.append(following, 0)
    )
