"""The points that plans are made from."""

import numpy as np

from components.base import Entity
from components.flight import Body
from components.riders import Leaving, Rider, Riding
from components.shapes import Point
from components.states import Standing
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.maps.course import Course
from systems.shared.decks import middle
from systems.world import World

SIGHT = 620  # units along the way, that a plan's points are picked from
CUSHION = 9  # it may aim this far into a deck: the legs will stop it
OVERHEAD = 20  # above a goal that moves


def waypoints(
    frame: Airframe, course: Course, cell: int, corner: Floats, detour: Point | None
) -> tuple[Floats, Floats | None]:
    """Points on the way, and the box to aim into at its end, if that is in sight."""
    if detour:
        return np.linspace((frame.body.x, frame.body.y), detour, 4).T, None
    cells = course.map.way(cell)
    seen = cells[: SIGHT // course.terrain.cell]
    left, top, right, bottom = course.goal.box
    way = course.terrain.middles([*seen[::4], seen[-1]])
    finish = np.array([[left, right], [top, bottom]]) + corner[:, None]
    if course.goal.is_flat:
        finish[1] += 0, CUSHION
    if course.moves and len(seen) == len(cells):
        way = np.hstack([way, np.linspace(way[:, -1], finish.mean(axis=1) - (0, OVERHEAD), 8).T])
    if frame.load and course.goal.for_load:
        above = np.array(frame.above_load)[:, None]
        way, finish = way + above, finish + above
    return way, finish if len(seen) == len(cells) else None


def rider_on(world: World, deck: Entity | None, frame: Airframe) -> Point | None:
    """Where on a deck the next rider is nearest, and their pace."""
    queue = world.query(Body, Rider, without=(Riding, Leaving))
    if not queue or deck is None or queue[0][1][1].origin != deck:
        return None
    (person, (body, rider)), pad = queue[0], world.get(deck, Body)
    # One who has yet to come takes the far end.
    x = middle(body) - pad.x if world.find(person, Standing) else pad.width / 2
    return x - frame.body.width / 2, rider.pace
