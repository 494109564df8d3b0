"""How many seconds a craft still needs, from where it is and how fast it goes.

Each axis is flown by itself, at full push from turn to turn of the course. The slower one counts.
"""

from math import log

import numpy as np

from components.base import Value
from components.shapes import Point
from hovercab.pilot.ace.axis import Axis
from hovercab.pilot.ace.course import Course, Turns
from hovercab.pilot.ace.goal import Goal
from hovercab.pilot.ace.taste import Taste
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.model import Model
from systems.touch_down import REACH, SIDEWAYS_WEIGHT

LEAST_DRAG = 0.005
OVER_THE_EDGE = 2.0  # that a craft from below must rise above the deck
THROUGH_THE_GATE = 70.0  # units/s sideways
TOO_SOON = 1.5  # how much it counts to be bound for the deck before being over it


class Ahead(Value):
    """What lies ahead of each flight on one axis. Each array is a column."""

    turn: Floats
    then: Floats  # the turn after it
    beyond: Floats  # seconds, from that one on
    turns_left: Ints
    drift: Floats  # the speed of a deck that it is making for


class Estimate(Value):
    """On one axis, by flight and setting."""

    seconds: Floats
    aim: Floats  # where it would come to rest
    braking: Floats  # the seconds for that


def axes(model: Model, wind: float, taste: Taste, *, lands: bool) -> tuple[Axis, Axis]:
    jets, share = model.jets, taste.braking_share
    sleek, draggy = (max(-log(1 - model.air - more), LEAST_DRAG) for more in (0, model.gear_drag))
    lift = jets.up - model.gravity, jets.down + model.gravity
    return (
        Axis((jets.side - wind, jets.side + wind), (sleek, draggy), share),
        Axis(lift, (sleek, draggy), share, model.fall_limit, stops=lands),
    )


class Reckoning:
    """For flights from these places, to a deck that they will find at `deck`, moving at `drift`.

    `deck` is its left end, and the y of a craft that stands on it.
    """

    def __init__(
        self,
        model: Model,
        both: tuple[Axis, Axis],
        course: Course,
        goal: Goal,
        taste: Taste,
        places: tuple[Floats, Floats, Floats],  # x, y and vx
        deck: Point,
        drift: Point = (0.0, 0.0),
    ) -> None:
        self.model, self.goal, self.deck, (self.x, self.y) = model, goal, deck, both
        x, y, vx = places
        cells, self._lands = course.cells(x, y), goal.stop is not None
        self._lost = np.where(course.leads_there[cells], 0, np.inf)
        self._spare = taste.haste + taste.patience * course.in_turn[cells]

        # A landing comes before the standstill: by so far, and so much sooner.
        skid = model.gear.soft / SIDEWAYS_WEIGHT if self._lands else THROUGH_THE_GATE
        self._short_x, _ = self.x.braking((vx[:, None] - drift[0]).clip(-skid, skid))
        self._sooner_x = float(self.x.braking(np.array([skid, -skid]))[1].mean())
        short_y, sooner_y = self.y.braking(np.array(0.97 * model.gear.soft * self._lands))
        self._sooner_y, self.level = float(sooner_y), deck[1] - REACH

        end_x = deck[0] + goal.target
        self.across = _ahead(self.x, course.across, cells, end_x, self._short_x, drift[0])
        down = course.down
        below = y > deck[1] if self._lands else np.zeros(len(y), bool)
        rim = deck[1] - OVER_THE_EDGE
        if self._lands:  # the last move is downward
            following = np.where((down.following == 0) & (down.position > rim), -1, down.following)
            following[0] = 0
            position, following = np.append(down.position, rim), np.append(following, 0)
            down = Turns(first=down.first, position=position, following=following)
        end_y = self.level + float(short_y)
        self.down = _ahead(self.y, down, cells, end_y, 0.0, drift[1], below)

    def estimates(
        self, x: Floats, y: Floats, vx: Floats, vy: Floats, gear: Floats
    ) -> tuple[Estimate, Estimate]:
        """By flight and setting. A gear that is not yet where it is wanted costs some speed."""
        lag = (self.x.draggy - self.x.sleek) * self.model.gear.seconds / 2
        pushing, braking = (1 - lag * gear**2)[:, None], (1 + lag * (1 - gear) ** 2)[:, None]
        return (
            _estimate(self.x, self.across, x, vx, pushing, braking),
            _estimate(self.y, self.down, y, vy, pushing, braking * self._lands),
        )

    def to_go(self, across: Estimate, down: Estimate) -> Floats:
        """By flight, sideways setting and vertical one. It includes the landing's drawback."""
        goal = self.goal
        fall = (down.seconds - self._sooner_y).astype(np.float32)[:, None, :]
        bound = self._lands & (self.down.turns_left == 0) & (down.aim > self.level)
        too_soon = (TOO_SOON * bound).astype(np.float32)[:, None, :]
        spare = self._spare[:, None, None]

        def combined(seconds: Floats, drawback: Floats) -> Floats:
            side = np.maximum(seconds - self._sooner_x, 0).astype(np.float32)[:, :, None]
            later = np.maximum(side - fall, 0)
            fixed = (drawback + self._lost[:, None]).astype(np.float32)[:, :, None]
            total: Floats = (fall + fixed + spare * side) + (1 - spare + too_soon) * later
            return total

        as_planned = combined(across.seconds, goal.drawback(np.array(goal.target)))
        elsewhere = goal.drawback(across.aim - self._short_x - self.deck[0])
        elsewhere = np.where(self.across.turns_left == 0, elsewhere, np.inf)
        return np.minimum(as_planned, combined(across.braking, elsewhere))


def _ahead(
    axis: Axis,
    turns: Turns,
    cells: Ints,
    end: float,
    further: Floats | float,
    drift: float,
    by_the_last: Ints | bool = False,
) -> Ahead:
    position, following = np.append(end, turns.position[1:]), turns.following
    seconds, pointers = axis.from_rest(position[following] - position), following
    while pointers.any():
        seconds, pointers = seconds + seconds[pointers], pointers[pointers]
    first = turns.first[cells]
    first = np.where(by_the_last & (first == 0), -1, first)[:, None]
    then = following[first]
    return Ahead(
        turn=position[first] + further * (first == 0),
        then=position[then] + further * (then == 0),
        beyond=seconds[then],
        turns_left=(first != 0).astype(np.intp) + (then != 0),
        drift=drift * (first <= 0),
    )


def _estimate(
    axis: Axis, ahead: Ahead, place: Floats, speed: Floats, pushing: Floats, braking: Floats
) -> Estimate:
    speed = speed - ahead.drift
    run, braking_seconds = axis.braking(speed * braking)
    run_up, head_start = axis.run_up(speed * pushing)
    aim, heading = place + run, np.sign(ahead.turn - ahead.then)
    passed = np.maximum(heading * place, heading * aim) >= heading * ahead.turn
    goal = np.where(passed, ahead.then, ahead.turn)
    # Moving toward the goal is like having started earlier, from further back.
    toward = (goal - aim) * speed > 0
    seconds = axis.from_rest(goal - np.where(toward, place - run_up, aim))
    seconds = np.where(
        toward, np.maximum(seconds - head_start, braking_seconds), seconds + braking_seconds
    )
    seconds += ahead.beyond + ~passed * axis.from_rest(ahead.then - ahead.turn)
    return Estimate(seconds=seconds, aim=aim, braking=braking_seconds)
