"""The points that plans are made from."""

import numpy as np

from components.shapes import Point
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.maps.course import Course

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
