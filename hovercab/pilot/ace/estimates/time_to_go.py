"""How many seconds a craft still needs, from where it is and how fast it goes.

Each axis is flown by itself, at full push from turn to turn of the course. The slower one counts.
"""

from math import log

import numpy as np
from msgspec.structs import replace

from components.shapes import Point
from hovercab.pilot.ace.estimates.axis import Axis, Estimate
from hovercab.pilot.ace.estimates.course import Course, Turns
from hovercab.pilot.ace.estimates.turns_ahead import End, TurnsAhead
from hovercab.pilot.ace.goal import Goal
from hovercab.pilot.ace.style import Style
from hovercab.pilot.arrays import Floats
from hovercab.pilot.model.motion import Model
from systems.flight.touch_down import REACH, SIDEWAYS_WEIGHT

LEAST_DRAG, LEAST_KEPT = 0.005, 0.01  # the formulas need some drag, and some speed left after it
OVER_THE_EDGE = 2.0  # that a craft from below must rise above the deck
AIMED_LANDING = 0.97  # of the fastest that is soft
THROUGH_THE_GATE = 70.0  # units/s sideways
TOO_SOON = 1.5  # how much it counts to be bound for the deck before being over it


def axes(model: Model, wind: float, style: Style) -> tuple[Axis, Axis]:
    jets, share = model.jets, style.braking_share
    kept = (max(1 - model.air - more, LEAST_KEPT) for more in (0, model.gear_drag))
    sleek, draggy = (max(-log(share), LEAST_DRAG) for share in kept)
    lift = jets.up - model.gravity, jets.down + model.gravity
    return (
        Axis((jets.side - wind, jets.side + wind), (sleek, draggy), share),
        Axis(lift, (sleek, draggy), share, model.fall_limit),
    )


class TimeToGo:
    """For flights from these `starts`, to a deck that they will find at `deck`, moving at `drift`.

    `deck` is its left end, and the y of a craft that stands on it.
    """

    def __init__(
        self,
        model: Model,
        both: tuple[Axis, Axis],
        course: Course,
        goal: Goal,
        style: Style,
        *,
        starts: tuple[Floats, Floats, Floats],  # x, y and vx
        deck: Point,
        drift: Point = (0.0, 0.0),
    ) -> None:
        self.model = model
        self.goal = goal
        self.deck = deck
        self.x, self.y = both
        x, y, vx = starts
        cells = course.cells(x, y)
        self._lands = goal.stop is not None
        self._run_up = style.run_up
        self._lost = np.where(course.leads_there[cells], 0, np.inf)
        self._spare = style.haste + style.patience * course.in_turn[cells]

        # A landing comes before the standstill: by so far, and so much sooner.
        skid = model.gear.soft / SIDEWAYS_WEIGHT if self._lands else THROUGH_THE_GATE
        self._short_x, _ = self.x.braking((vx[:, None] - drift[0]).clip(-skid, skid))
        self._sooner_x = float(self.x.braking(np.array([skid, -skid]))[1].mean())
        short_y, sooner_y = self.y.braking(np.array(AIMED_LANDING * model.gear.soft * self._lands))
        self._sooner_y, self.level = float(sooner_y), deck[1] - REACH

        end = End(position=deck[0] + goal.target, further=self._short_x, drift=drift[0])
        turns = course.across
        self.across = TurnsAhead(
            self.x, turns, course.corners_across, cells, turns.first[cells], end
        )
        turns, first = course.down, course.down.first[cells]
        if self._lands:
            turns = _ending_downward(turns, deck[1] - OVER_THE_EDGE)
            first = np.where((first == 0) & (y > deck[1]), -1, first)
        end = End(position=self.level + float(short_y), drift=drift[1], through=not self._lands)
        self.down = TurnsAhead(self.y, turns, course.corners_down, cells, first, end)

    def estimates(
        self, x: Floats, y: Floats, vx: Floats, vy: Floats, gear: Floats
    ) -> tuple[Estimate, Estimate]:
        """By flight and setting. A gear that is not yet where it is wanted costs some speed."""
        lag = (self.x.draggy - self.x.sleek) * self.model.gear.seconds / 2
        pushing, braking = (1 - lag * gear**2)[:, None], (1 + lag * (1 - gear) ** 2)[:, None]
        across = self.across.estimate(x, vx, pushing, braking)
        return across, self.down.estimate(y, vy, pushing, braking)

    def to_go(self, across: Estimate, down: Estimate, gear: Floats) -> Floats:
        """By flight, sideways setting and vertical one. It includes the landing's drawback."""
        goal = self.goal
        shape = (*across.seconds.shape, down.seconds.shape[1])
        wait_x, fall = np.zeros((2, *shape), np.float32)
        corner = self.across.corner
        wait_x[corner.flights] = corner.delay(across, down, self.y, self._run_up)
        corner = self.down.corner
        fall[corner.flights] = corner.delay(down, across, self.x, self._run_up).swapaxes(1, 2)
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
        unfolding = (self.model.gear.seconds * (1 - gear) * self._lands).astype(np.float32)
        seconds = np.minimum(as_planned, combined(across.braking, elsewhere))
        return np.maximum(seconds, unfolding[:, None, None])


def _ending_downward(turns: Turns, rim: float) -> Turns:
    """With one more turn, number -1, just above the deck: for ways that come from below it."""
    following = np.where((turns.following == 0) & (turns.position > rim), -1, turns.following)
    following[0] = 0
    return replace(
        turns, position=np.append(turns.position, rim), following=np.append(following, 0)
    )
