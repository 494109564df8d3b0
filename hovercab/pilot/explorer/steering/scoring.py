"""What imagined flights are worth: about the seconds to the goal, and more for each mishap."""

import numpy as np

from components.units import STEP
from hovercab.pilot.arrays import Flags, Floats, Ints, first_true
from hovercab.pilot.explorer.steering.criteria import (
    EACH_GLANCE,
    GLANCES,
    Criteria,
    at_each_glance,
    meets,
    through_portals,
)
from hovercab.pilot.explorer.steering.imagine import Paths, Setting
from systems.flight.touch_down import REACH

# Costs are in seconds.
TO_SETTLE = 1.2  # that an arrival takes, beyond what the map says
CRASH_NOW, CRASH_AT_LAST = 40.0, 2.0
TOO_FAST, TWICE_TOO_FAST = 1.6, 3.6  # at once, and more by degrees
DOOMED, SECONDS_BEYOND = 5.0, 1.5  # an arrival that a crash soon follows
ON_THE_WAY = 0.25  # how much it counts to be near early, so that nothing is put off
LEAN_HEIGHT = 0.45  # units for each degree
LEANING, SAFE_LEAN = 3, 0.8  # a landing that leans more than this share of what is allowed
SAFE_SPEED = 0.97  # of the goal's fastest
RUNNING_DRY = 3.0
PORTAL_BONUS, EACH_UNIT_AMISS = 2, 0.02  # for going through at the style's speed
DETOUR_SPEED = 60  # units/s

_NEARNESS = np.array([1, 1, 0.6, 0.35, 0.2, 0.1, 0.05, *[0] * 20])  # to a wall, by the room
_SAMPLED_GLANCES = np.arange(6, GLANCES + 1, 10)[:, None]


def scores(setting: Setting, criteria: Criteria, paths: Paths) -> Floats:
    frame = setting.frame
    style = criteria.style
    goal = criteria.course.goal
    glance = setting.tick * STEP / 2
    each = np.arange(paths.gear.shape[1])

    # What each path hits.
    place = at_each_glance(paths.place)
    x = place[:, 0]
    y = place[:, 1]
    on_legs = at_each_glance(paths.gear) >= 1
    room = setting.terrain.room(x, y, on_legs)
    lean = None
    if frame.tilt:
        lean = np.abs(at_each_glance(_leans(setting, paths)))
        room = np.minimum(room, setting.terrain.room(x, y - lean * LEAN_HEIGHT))
    hit = (room == 0) | meets(criteria, frame.body, x, y)
    subject, speed = place, paths.speed
    if paths.load and frame.load:
        load = at_each_glance(paths.load.place)
        load_room = criteria.course.terrain.room(load[:, 0], load[:, 1] - 1)
        room = np.minimum(room, load_room) if goal.for_load else room
        hit |= meets(criteria, frame.load.body, load[:, 0], load[:, 1])
        if goal.for_load:
            subject = load
            speed = paths.load.speed
            hit = hit | (load_room == 0)
    hit[0] = False

    # Where it ends: at the goal, in a crash, in a portal, or with the plan.
    relative = subject - criteria.corner[:, :, None]
    arrival, cost = _arrivals(criteria, relative, speed, on_legs, glance)
    if lean is not None and frame.tilt and goal.on_legs:
        leaning = lean[np.minimum(arrival, GLANCES), each] - SAFE_LEAN * frame.tilt.level
        cost += np.where(leaning > 0, LEANING + leaning / 2, 0)
    if criteria.course.in_the_way:
        left, top, right, bottom = criteria.course.in_the_way
        across, down = relative[1:, 0], relative[1:, 1]
        hit[1:] |= (across > left) & (across < right) & (down > top + 0.5) & (down < bottom)
    if goal.on_legs and (arrival <= GLANCES).any():
        rest = relative[np.minimum(arrival, GLANCES), :, each].T + criteria.corner[:, :, None]
        staying = (arrival <= EACH_GLANCE) & (arrival + style.getaway / glance > EACH_GLANCE)
        struck = meets(criteria, frame.body, rest[:, 0], rest[:, 1]) & staying
        cost += DOOMED * struck.any(axis=0)
    crash = first_true(hit)
    portal = through_portals(criteria, x, y)
    if goal.flies_on:
        cost += DOOMED * (crash <= np.minimum(arrival + SECONDS_BEYOND / glance, GLANCES))
    end = np.minimum(np.minimum(arrival, portal), np.minimum(crash, GLANCES))
    arrived = arrival == end
    crashed = (crash == end) & ~arrived

    # What it has cost until then, and what is left to do.
    moments = np.minimum(_SAMPLED_GLANCES, end - crashed)
    left_over = _seconds_left(criteria, subject, relative, moments, each)
    left_over[(moments == end) & arrived] = 0
    flown = end > EACH_GLANCE
    fuel = (paths.fuel * flown[:-1:2]).sum(axis=0)
    cost = np.where(arrived, cost, left_over[-1] + TO_SETTLE) + ON_THE_WAY * left_over.mean(axis=0)
    cost += np.where(crashed, GLANCES, end) * glance
    cost += crashed * (CRASH_AT_LAST + CRASH_NOW * (1 - end / GLANCES) ** 2)
    cost += (style.caution * glance) * (_NEARNESS.take(room) * flown).sum(axis=0)
    cost += criteria.fuel_price * style.thrift * fuel + RUNNING_DRY * (fuel > frame.fuel.level)
    if style.portal_speed is not None and criteria.portals:
        through = paths.speed[end // 2, :, each]
        amiss = np.abs(np.hypot(through[:, 0], through[:, 1]) - style.portal_speed)
        cost += np.where(portal == end, EACH_UNIT_AMISS * amiss - PORTAL_BONUS, 0)
    return np.asarray(cost)


def _leans(setting: Setting, paths: Paths) -> Floats:
    tilt = setting.frame.tilt
    assert tilt
    most = tilt.rate * setting.tick * STEP
    leans = np.full(paths.gear.shape, tilt.angle)
    for k, wanted in enumerate(paths.stick[:, 0] * tilt.degrees):
        leans[k + 1] = np.minimum(np.maximum(wanted, leans[k] - most), leans[k] + most)
    return leans


def _arrivals(
    criteria: Criteria, relative: Floats, speed: Floats, on_legs: Flags, glance: float
) -> tuple[Ints, Floats]:
    """By plan: the glance at which it is at the goal, and what is amiss with how it comes."""
    goal = criteria.course.goal
    each = np.arange(relative.shape[2])
    left, top, right, bottom = goal.box
    x = relative[:, 0]
    y = relative[:, 1]
    spare = min(criteria.style.spare, (right - left) / 4)
    there = (x >= left + spare) & (x <= right - spare) & (criteria.detour is None)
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
    own = (criteria.corner[at] - criteria.corner[at - 1]) / glance
    speeds = at_each_glance(speed)
    closing = np.maximum(np.abs(speeds[at, :, each] - own), np.abs(speeds[at - 1, :, each] - own))
    excess = (closing / goal.fastest).max(axis=1) - SAFE_SPEED
    cost = np.where(excess > 0, TOO_FAST + TWICE_TOO_FAST * excess, 0)
    if criteria.rider:
        cost += np.abs(x[at, each] - criteria.rider[0]) / criteria.rider[1]
    return arrival, cost


def _seconds_left(
    criteria: Criteria, subject: Floats, relative: Floats, moments: Ints, each: Ints
) -> Floats:
    x, y = subject[moments, 0, each], subject[moments, 1, each]
    if criteria.detour:
        to_detour: Floats = np.hypot(x - criteria.detour[0], y - criteria.detour[1]) / DETOUR_SPEED
        return to_detour
    across, down = relative[moments, 0, each], relative[moments, 1, each]
    seconds = criteria.course.seconds(x, y, across, down)
    if criteria.rider:  # so that no arrival looks worse than being still on the way
        left, _, right, _ = criteria.course.goal.box
        door, pace = criteria.rider
        seconds += max(abs(left - door), abs(right - door)) / pace / 2
    return seconds
