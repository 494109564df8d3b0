"""What imagined flights are worth: about the seconds to the goal, and more for each mishap."""

import numpy as np

from components.base import Value
from components.flight import Body
from components.shapes import Point
from components.units import STEP
from hovercab.pilot.arrays import Flags, Floats, Ints, first_true
from hovercab.pilot.explorer.course import Course
from hovercab.pilot.explorer.goals import Edges
from hovercab.pilot.explorer.imagine import Paths, Setting
from hovercab.pilot.explorer.manner import Manner
from hovercab.pilot.explorer.outlook import HARM, HURTS, SHOVES, SOLID, THING
from hovercab.pilot.explorer.plans import TICKS
from systems.touch_down import REACH

GLANCES = 2 * TICKS  # a path is looked at twice in a tick
TO_SETTLE = 1.2  # seconds that an arrival takes, beyond what the map says
CRASH_NOW, CRASH_AT_LAST = 40.0, 2.0
TOO_FAST, EACH_UNIT_TOO_FAST = 1.6, 0.09
UNSAFE_DECK = 5.0
ON_THE_WAY = 0.25  # how much it counts to be near early, so that nothing is put off
LEAN_HEIGHT = 0.45  # units for each degree

_GLANCES = np.arange(GLANCES + 1)[:, None]
_NEARNESS = np.array([1, 1, 0.6, 0.35, 0.2, 0.1, 0.05, *[0] * 20])
_CHECKPOINTS = np.arange(6, GLANCES + 1, 10)[:, None]


class Prospect(Value):
    """What plans are held against."""

    course: Course
    manner: Manner
    things: Floats  # by glance, thing and column
    corner: Floats  # of the goal's thing, by glance and axis
    portals: list[Edges]
    fuel_price: float  # seconds for a unit
    rider: Point | None  # the x from which they need not walk, and their pace
    shielded: float  # until this glance
    lure: Point | None  # a place to make for instead of the goal


def appraise(setting: Setting, prospect: Prospect, paths: Paths) -> Floats:
    frame, manner, goal = setting.frame, prospect.manner, prospect.course.goal
    glance, each = setting.tick * STEP / 2, np.arange(paths.gear.shape[1])
    place = _halved(paths.place)
    x, y, on_legs = place[:, 0], place[:, 1], _halved(paths.gear) >= 1
    room = setting.terrain.room(x, y, on_legs)
    lean = None
    if frame.tilt:
        lean = np.abs(_halved(_leans(setting, paths)))
        room = np.minimum(room, setting.terrain.room(x, y - lean * LEAN_HEIGHT))
    hit = (room == 0) | _meets(prospect, frame.body, x, y)
    subject, speed = place, paths.speed
    if paths.load and frame.load:
        load = _halved(paths.load.place)
        load_room = prospect.course.terrain.room(load[:, 0], load[:, 1] - 1)
        room = np.minimum(room, load_room) if goal.for_load else room
        hit |= _meets(prospect, frame.load[1], load[:, 0], load[:, 1])
        if goal.for_load:
            subject, speed, hit = load, paths.load.speed, hit | (load_room == 0)
    hit[0] = False

    relative = subject - prospect.corner[:, :, None]
    arrival, cost = _arrivals(prospect, relative, speed, on_legs, glance)
    if lean is not None and frame.tilt and goal.on_legs:
        leaning = lean[np.minimum(arrival, GLANCES), each] - 0.8 * frame.tilt.level
        cost += np.where(leaning > 0, 3 + leaning / 2, 0)
    if prospect.course.in_the_way:
        left, top, right, bottom = prospect.course.in_the_way
        across, down = relative[1:, 0], relative[1:, 1]
        hit[1:] |= (across > left) & (across < right) & (down > top + 0.5) & (down < bottom)
    if goal.on_legs and (arrival <= GLANCES).any():
        rest = relative[np.minimum(arrival, GLANCES), :, each].T + prospect.corner[:, :, None]
        staying = (arrival <= _GLANCES) & (arrival + manner.getaway / glance > _GLANCES)
        struck = _meets(prospect, frame.body, rest[:, 0], rest[:, 1]) & staying
        cost += UNSAFE_DECK * struck.any(axis=0)
    crash, portal = first_true(hit), _through_portals(prospect, x, y)
    end = np.minimum(np.minimum(arrival, portal), np.minimum(crash, GLANCES))
    arrived = arrival == end
    crashed = (crash == end) & ~arrived

    moments = np.minimum(_CHECKPOINTS, end - crashed)
    left_over = _seconds_left(prospect, subject, relative, moments, each)
    left_over[(moments == end) & arrived] = 0
    flown = end > _GLANCES
    fuel = (paths.fuel * flown[:-1:2]).sum(axis=0)
    cost = np.where(arrived, cost, left_over[-1] + TO_SETTLE) + ON_THE_WAY * left_over.mean(axis=0)
    cost += np.where(crashed, GLANCES, end) * glance
    cost += crashed * (CRASH_AT_LAST + CRASH_NOW * (1 - end / GLANCES) ** 2)
    cost += (manner.caution * glance) * (_NEARNESS.take(room) * flown).sum(axis=0)
    cost += prospect.fuel_price * manner.thrift * fuel + 3.0 * (fuel > frame.fuel.level)
    if manner.portal_speed is not None and prospect.portals:
        through = paths.speed[end // 2, :, each]
        amiss = np.abs(np.hypot(through[:, 0], through[:, 1]) - manner.portal_speed)
        cost += np.where(portal == end, 0.02 * amiss - 2, 0)
    return np.asarray(cost)


def _halved(by_tick: Floats) -> Floats:
    by_glance = np.empty((GLANCES + 1, *by_tick.shape[1:]), np.float32)
    by_glance[::2] = by_tick
    by_glance[1::2] = (by_glance[:-1:2] + by_glance[2::2]) / 2
    return by_glance


def _leans(setting: Setting, paths: Paths) -> Floats:
    tilt = setting.frame.tilt
    assert tilt
    most, leans = tilt.rate * setting.tick * STEP, np.full(paths.gear.shape, tilt.angle)
    for k, wanted in enumerate(paths.stick[:, 0] * tilt.degrees):
        leans[k + 1] = np.minimum(np.maximum(wanted, leans[k] - most), leans[k] + most)
    return leans


def _meets(prospect: Prospect, body: Body, x: Floats, y: Floats) -> Flags:
    """By glance and plan: whether its box is in that of something which moves."""
    things, manner, met = prospect.things, prospect.manner, np.zeros(x.shape, bool)
    harm = things[:, :, HARM]
    berth = np.where(harm == HURTS, float(manner.berth), min(manner.berth, 1.5))
    berth -= 1e4 * ((harm == HURTS) & (prospect.shielded >= _GLANCES))
    left, right = things[:, :, 0] - berth - body.width + 1, things[:, :, 2] + berth - 1
    top = things[:, :, 1] - body.height - np.where(harm == HURTS, berth, -2)
    bottom = things[:, :, 3] + berth
    near = (harm >= (SHOVES if manner.minds_shoves else SOLID)) & (
        things[:, :, THING] != prospect.course.goal.thing
    )
    near &= (left < x.max(axis=1)[:, None]) & (right > x.min(axis=1)[:, None])
    near &= (top < y.max(axis=1)[:, None]) & (bottom > y.min(axis=1)[:, None])
    when, _ = np.nonzero(near)
    if len(when):
        xs, ys = x[when], y[when]
        inside = (xs > left[near][:, None]) & (xs < right[near][:, None])
        inside &= (ys > top[near][:, None]) & (ys < bottom[near][:, None])
        pairs, plans = np.nonzero(inside)
        met[when[pairs], plans] = True
    return met


def _arrivals(
    prospect: Prospect, relative: Floats, speed: Floats, on_legs: Flags, glance: float
) -> tuple[Ints, Floats]:
    """By plan: the glance at which it is at the goal, and what is amiss with how it comes."""
    goal, each = prospect.course.goal, np.arange(relative.shape[2])
    (left, top, right, bottom), x, y = goal.box, relative[:, 0], relative[:, 1]
    spare = min(prospect.manner.spare, (right - left) / 4)
    there = (x >= left + spare) & (x <= right - spare) & (prospect.lure is None)
    if goal.is_flat:
        down = y >= top - (REACH if goal.on_legs else 0)
        there[1:] &= down[1:] & ~down[:-1] & there[:-1]
    else:
        there &= (y >= top) & (y <= bottom)
    if goal.on_legs:
        there[1:] &= on_legs[:-1]
    there[0] = False
    arrival = first_true(there)

    at = np.minimum(arrival, GLANCES)
    own = (prospect.corner[at] - prospect.corner[at - 1]) / glance
    speeds = _halved(speed)
    closing = np.maximum(np.abs(speeds[at, :, each] - own), np.abs(speeds[at - 1, :, each] - own))
    excess = (closing / goal.fastest).max(axis=1) - 0.97
    cost = np.where(excess > 0, TOO_FAST + EACH_UNIT_TOO_FAST * 40 * excess, 0)
    if prospect.rider:
        cost += np.abs(x[at, each] - prospect.rider[0]) / prospect.rider[1]
    return arrival, cost


def _through_portals(prospect: Prospect, x: Floats, y: Floats) -> Ints:
    entered = np.zeros(x.shape, bool)
    for left, top, right, bottom in prospect.portals:
        inside = (x > left) & (x < right) & (y > top) & (y < bottom)
        entered[1:] |= inside[1:] & ~inside[:-1]
    return first_true(entered)


def _seconds_left(
    prospect: Prospect, subject: Floats, relative: Floats, moments: Ints, each: Ints
) -> Floats:
    x, y = subject[moments, 0, each], subject[moments, 1, each]
    if prospect.lure:
        lured: Floats = np.hypot(x - prospect.lure[0], y - prospect.lure[1]) / 60
        return lured
    across, down = relative[moments, 0, each], relative[moments, 1, each]
    seconds = prospect.course.seconds(x, y, across, down)
    if prospect.rider:  # so that no arrival looks worse than being still on the way
        (left, _, right, _), (door, pace) = prospect.course.goal.box, prospect.rider
        seconds += max(abs(left - door), abs(right - door)) / pace / 2
    return seconds
