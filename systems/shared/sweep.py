"""Swept collision: a body that goes further in a step than it is thick could skip a thin wall."""

from functools import lru_cache
from math import ceil, hypot, inf
from typing import Any

from msgspec.structs import replace

from components.base import Entity
from components.flight import Body, Controls
from components.mask import Bitmap, Mask
from components.resources import Bounds
from components.shapes import Point
from components.states import OUT_OF_PLAY, Shielded
from components.units import LARGEST_CRAFT
from systems.shared.pixels import WHOLE_BOX, Solids, placed, touches
from systems.shared.queries import DECK_MASKS, GATE_MASKS, SCENERY
from systems.world import World

OVERHANG = 32.0  # about how far a leaning mask can reach past its Body


def slide(world: World, thing: Entity, body: Body, dx: float, dy: float) -> None:
    """Move a body, but not through anything: it stops where the collision systems will find it."""
    if (dx > 1.0 or dx < -1.0 or dy > 1.0 or dy < -1.0) and (mask := world.find(thing, Mask)):
        is_leap = hypot(dx, dy) > thickness(body, mask)
        if is_leap and world.has_role(thing, "collides"):
            obstacles = obstacles_to(world, thing)
            dx, dy = skipped_contact(body, mask, (dx, dy), obstacles, world) or (dx, dy)
    body.x += dx
    body.y += dy


def thickness(body: Body, mask: Mask) -> float:
    """How far a mask can go in any direction and still cover part of where it was.

    One with no pixels can skip nothing, however far it goes.
    """
    return _thickness(mask.pixels or placed(body, mask)[0])


def walls(world: World) -> Solids:
    """All that is solid."""
    found: list[Any] = [*world[SCENERY], *world[DECK_MASKS]]
    for gate in world[GATE_MASKS]:
        if not gate[1][2].open:
            found.append(gate)
    for kind in world.kinds("repels"):
        found += world.query(Body, Mask, kind)
    return found


def obstacles_to(world: World, thing: Entity) -> Solids:
    """All that a thing must not pass through."""
    found: list[Any] = [*walls(world)]
    if world.has_role(thing, "harms"):
        found += world.query(Body, Mask, Controls, without=(Shielded, *OUT_OF_PLAY))
    elif not world.find(thing, Shielded):
        harmful = (kind for kind in world.kinds("harms") if kind in world.kinds("touched"))
        found += [it for kind in harmful for it in world.query(Body, Mask, kind)]
    return found


def skipped_contact(
    body: Body, mask: Mask, way: Point, obstacles: Solids, world: World
) -> Point | None:
    """How far along a way a body first touches something that it would have left again."""
    (dx, dy), reach = way, 2.0 + mask.pixels.margin if mask.pixels else 2.0
    swept = replace(body, x=body.x + min(0.0, dx) - reach, y=body.y + min(0.0, dy) - reach)
    swept.width, swept.height = body.width + abs(dx) + 2 * reach, body.height + abs(dy) + 2 * reach
    if not touches(swept, WHOLE_BOX, obstacles):  # most leaps are through open air
        return None
    bounds = world.resource(Bounds)
    field = Body(width=bounds.width, height=bounds.height)
    near = [it for it in obstacles if is_near(swept, it[1][0]) and not touches(body, mask, [it])]
    strides, first = ceil(hypot(dx, dy) / thickness(body, mask)), None
    for stride in range(1, strides + 1) if near else ():
        so_far = dx * stride / strides, dy * stride / strides
        there = replace(body, x=body.x + so_far[0], y=body.y + so_far[1])
        if touches(there, mask, near):
            first = first or so_far
        elif first or not is_near(there, field, LARGEST_CRAFT):
            return first
    return None


def is_near(a: Body, b: Body, reach: float = 0.0) -> bool:
    """Whether two masks could touch, if one went so far."""
    reach += OVERHANG
    across = a.x - b.width - reach < b.x < a.x + a.width + reach
    return across and a.y - b.height - reach < b.y < a.y + a.height + reach


@lru_cache(maxsize=256)
def _thickness(pixels: Bitmap) -> float:
    area = sum(row.bit_count() for row in pixels.rows)
    return max(1.0, area / hypot(pixels.width, len(pixels.rows))) if area else inf
