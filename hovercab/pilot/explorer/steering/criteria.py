"""What imagined flights are held against, and when they run into it."""

import numpy as np

from components.base import Entity, Value
from components.flight import Body
from components.machines import Portal
from components.riders import Leaving, Rider, Riding
from components.shapes import Point
from components.states import Standing
from hovercab.pilot.arrays import Flags, Floats, Ints, first_true
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.forecast import HARM, HURTS, SHOVES, SOLID, THING
from hovercab.pilot.explorer.goals import Edges, by_middle
from hovercab.pilot.explorer.maps.course import Course
from hovercab.pilot.explorer.steering.plans import TICKS
from hovercab.pilot.explorer.style import Style
from systems.shared.boxes import middle
from systems.world import World

GLANCES = 2 * TICKS  # a path is looked at twice in a tick
EACH_GLANCE = np.arange(GLANCES + 1)[:, None]


class Criteria(Value):
    course: Course
    style: Style
    things: Floats  # by glance, thing and column
    corner: Floats  # of the goal's thing, by glance and axis
    portals: list[Edges]
    fuel_price: float  # seconds for a unit
    rider: Point | None  # the x from which they need not walk, and their pace
    shielded: float  # until this glance
    detour: Point | None  # a place to make for instead of the goal


def rider_on(world: World, deck: Entity | None, frame: Airframe) -> Point | None:
    """Where on a deck the next rider is nearest, and their pace."""
    if deck is None or not (queue := world.query(Body, Rider, without=(Riding, Leaving))):
        return None
    person, (body, rider) = queue[0]
    pad = world.get(deck, Body)
    if rider.origin != deck:
        return None
    # One who has yet to come takes the far end.
    x = middle(body) - pad.x if world.find(person, Standing) else pad.width / 2
    return x - frame.body.width / 2, rider.pace


def portals_in(world: World, craft: Body) -> list[Edges]:
    return [by_middle(box, craft) for _, (box, portal) in world.query(Body, Portal) if portal.twin]


def at_each_glance(by_tick: Floats) -> Floats:
    by_glance = np.empty((GLANCES + 1, *by_tick.shape[1:]), np.float32)
    by_glance[::2] = by_tick
    by_glance[1::2] = (by_glance[:-1:2] + by_glance[2::2]) / 2
    return by_glance


def meets(criteria: Criteria, body: Body, x: Floats, y: Floats) -> Flags:
    """By glance and plan: whether its box is in that of something which moves."""
    things = criteria.things
    style = criteria.style
    met = np.zeros(x.shape, bool)
    harm = things[:, :, HARM]
    berth = np.where(harm == HURTS, float(style.berth), min(style.berth, 1.5))
    berth -= 1e4 * ((harm == HURTS) & (criteria.shielded >= EACH_GLANCE))  # leaves no box at all
    left, right = things[:, :, 0] - berth - body.width + 1, things[:, :, 2] + berth - 1
    top = things[:, :, 1] - body.height - np.where(harm == HURTS, berth, -2)
    bottom = things[:, :, 3] + berth
    near = harm >= (SHOVES if style.minds_shoves else SOLID)
    near &= things[:, :, THING] != criteria.course.goal.thing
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


def through_portals(criteria: Criteria, x: Floats, y: Floats) -> Ints:
    entered = np.zeros(x.shape, bool)
    for left, top, right, bottom in criteria.portals:
        inside = (x > left) & (x < right) & (y > top) & (y < bottom)
        entered[1:] |= inside[1:] & ~inside[:-1]
    return first_true(entered)
