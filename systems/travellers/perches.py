"""The ledges of the scenery that a bird can sit on, and whether it can get there."""

import re
from collections.abc import Iterator
from math import ceil, dist, hypot

from msgspec.structs import replace

from components.flight import Body
from components.shapes import Point
from components.travellers import Bird
from components.units import CEILING
from systems.shared.pixels import WHOLE_BOX, placed, touches
from systems.shared.queries import SCENERY
from systems.shared.seas import is_in_the_sea
from systems.shared.sweep import walls
from systems.travellers.flit import perch_of, way_at
from systems.world import World

MOST_PERCHES = 12
APART = 40  # units between two perches
LEDGE = re.compile("1{3,12}")  # a long one is several
HEART = 4.0  # the side of the box in a bird's middle that never passes through a wall


def find_perches(world: World, body: Body, reach: float) -> tuple[Point, ...]:
    """The nearest that have room for it, from where it is."""
    found: list[Point] = []
    solids = walls(world)
    for dx, dy in sorted(_ledges(world, body, reach), key=lambda it: hypot(*it)):
        there = replace(body, x=body.x + dx, y=body.y + dy)
        is_free = hypot(dx, dy) <= reach and all(dist((dx, dy), it) >= APART for it in found)
        is_dry = there.y > CEILING and not is_in_the_sea(world, there)
        if is_free and is_dry and hypot(dx, dy) >= APART and not touches(there, WHOLE_BOX, solids):
            found.append((dx, dy))
            if len(found) == MOST_PERCHES:
                break
    return tuple(found)


def can_reach(world: World, body: Body, bird: Bird, perch: int) -> bool:
    """Whether its way there is clear just now, and the perch is still there."""
    flight, solids = replace(bird, left_perch=bird.perch, perch=perch), walls(world)
    x, y = body.x - bird.offset[0], body.y - bird.offset[1]
    dx, dy = perch_of(bird, perch)
    under = Body(x=x + dx, y=y + dy + body.height, width=body.width, height=1)
    if perch and not touches(under, WHOLE_BOX, solids):
        return False
    x, y = x + (body.width - HEART) / 2, y + (body.height - HEART) / 2
    looks = ceil((1.5 * dist(bird.offset, (dx, dy)) + 4 * abs(bird.arc)) / HEART) + 1
    way = (way_at(look / looks, flight) for look in range(1, looks))
    hearts = (Body(x=x + a, y=y + b, width=HEART, height=HEART) for a, b in way)
    return not any(touches(heart, WHOLE_BOX, solids) for heart in hearts)


def _ledges(world: World, body: Body, reach: float) -> Iterator[Point]:
    for thing, (box, mask, _) in world[SCENERY]:
        if box is body or world.has_role(thing, "travels"):
            continue
        pixels, left, top = placed(box, mask)
        first, last = max(0, int(body.y - reach) - top), int(body.y + reach) - top + 1
        skipped = max(0, int(body.x - reach) - left)
        for row in range(first, min(last, len(pixels.rows))):
            tops = pixels.rows[row] & ~(pixels.rows[row - 1] if row else 0)
            tops = tops >> skipped & (1 << int(2 * reach)) - 1
            for run in LEDGE.finditer(f"{tops:b}"[::-1]):
                x = left + skipped + (run.start() + run.end() - body.width) / 2
                yield x - body.x, top + row - body.height - body.y
