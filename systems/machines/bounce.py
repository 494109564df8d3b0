from math import hypot

import esper
from msgspec.structs import replace

from components.base import Entity
from components.events import NO_CRAFT, Bounced
from components.flight import Body, Controls, Momentum
from components.machines import Bouncy
from components.mask import Mask
from components.shapes import Point
from components.states import OUT_OF_PLAY, Standing
from components.units import LARGEST_CRAFT
from systems.shared.decks import let_go
from systems.shared.incidents import tell
from systems.shared.pixels import Solids, placed, touches
from systems.shared.sweep import slide
from systems.world import World

AUDIBLE = 12.0  # units/s; what rests on it touches again and again
FEEL = 3  # how far to each side the slope is felt


class Bounce(esper.Processor):
    """What has flown into a bouncy thing is put back outside it, and mirrored off its slope."""

    serves = Bouncy

    def process(self, world: World) -> None:
        surfaces = world.query(Body, Mask, Bouncy)
        for thing, (body, mask, _) in world.query(Body, Mask, Momentum, without=OUT_OF_PLAY):
            for surface in surfaces if touches(body, mask, surfaces) else ():
                if touches(body, mask, [surface]):
                    is_craft = world.find(thing, Controls) is not None
                    if is_craft and world.find(thing, Standing):
                        let_go(world, thing)
                    entity, (box, pixels, bouncy) = surface
                    way = _way_out(body, mask, box, pixels)
                    _push_out(world, thing, way, [surface])
                    if _throw(body, box, bouncy, way) > AUDIBLE:
                        bouncy.hit_at = world.clock.step
                        tell(world, Bounced, entity, thing if is_craft else NO_CRAFT)


def _way_out(body: Body, mask: Mask, box: Body, surface: Mask) -> Point:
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


def _push_out(world: World, thing: Entity, way: Point, surface: Solids) -> None:
    body, mask = world.get(thing, Body), world.get(thing, Mask)
    for halves in range(1, 2 * LARGEST_CRAFT):
        dx, dy = way[0] * halves / 2, way[1] * halves / 2
        if not touches(replace(body, x=body.x + dx, y=body.y + dy), mask, surface):
            break
    slide(world, thing, body, dx, dy)


def _throw(body: Body, box: Body, bouncy: Bouncy, way: Point) -> float:
    """Returns by how much its speed has changed."""
    outward = (body.vx - box.vx) * way[0] + (body.vy - box.vy) * way[1]
    change = max(outward, -outward * bouncy.keep, bouncy.kick) - outward
    body.vx += change * way[0]
    body.vy += change * way[1]
    return change
