"""Bouncing off a mask."""

from math import hypot

from msgspec.structs import replace

from components.flight import Body
from components.mask import Mask
from components.shapes import Point
from systems.shared.pixels import Solids, placed, touches

AUDIBLE = 12.0  # units/s; what rests on a thing touches it again and again
FEEL = 3  # how far to each side the slope is felt


def way_out(body: Body, mask: Mask, box: Body, surface: Mask) -> Point:
    """The way in which the overlap shrinks fastest, which is square to the surface."""
    (own, x, y), (other, left, top) = placed(body, mask), placed(box, surface)

    def overlap(dx: int, dy: int) -> int:
        shift = x + dx - left
        return sum(
            ((row << shift if shift >= 0 else row >> -shift) & other.rows[at]).bit_count()
            for at, row in enumerate(own.rows, y + dy - top)
            if 0 <= at < len(other.rows)
        )

    dx, dy = overlap(-FEEL, 0) - overlap(FEEL, 0), overlap(0, -FEEL) - overlap(0, FEEL)
    length = hypot(dx, dy)
    return (dx / length, dy / length) if length else (0.0, -1.0)


def step_clear(body: Body, mask: Mask, way: Point, solids: Solids, most: int) -> Point | None:
    """The shortest move that way, of less than `most` units, after which it touches none."""
    for halves in range(1, 2 * most):
        dx, dy = way[0] * halves / 2, way[1] * halves / 2
        if not touches(replace(body, x=body.x + dx, y=body.y + dy), mask, solids):
            return dx, dy
    return None


def outward_speed(body: Body, box: Body, way: Point) -> float:
    return (body.vx - box.vx) * way[0] + (body.vy - box.vy) * way[1]


def throw(body: Body, box: Body, way: Point, keep: float, kick: float) -> float:
    """It keeps a share of its speed, or leaves at `kick`. Returns the change of speed."""
    outward = outward_speed(body, box, way)
    change = max(outward, -outward * keep, kick) - outward
    body.vx += change * way[0]
    body.vy += change * way[1]
    return change
