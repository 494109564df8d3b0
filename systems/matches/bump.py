from collections import defaultdict
from itertools import combinations
from math import fsum, hypot

import esper

from components.base import Entity
from components.events import Bumped, Teleported
from components.flight import Body
from components.mask import Mask
from components.matches import Passable, Round
from components.players import Owner
from components.shapes import Point
from components.states import OUT_OF_PLAY, Shielded, Standing
from systems.query import Query
from systems.shared.boxes import centre
from systems.shared.crashes import crash
from systems.shared.pixels import Solids, first_overlap, placed
from systems.world import World

WRECKING = 110.0  # units/s at which two close in
SPRING = 0.5  # the share of that speed at which they part
LEAST_PARTING = 15.0
AUDIBLE = 5.0
NOT_SOLID = (*OUT_OF_PLAY, Passable)
SOLID = Query(Body, Mask, Owner, without=NOT_SOLID)
PASSING = Query(Passable, without=(Shielded, Standing))
NEW = Query(Shielded, Owner, without=Passable)


class Bump(esper.Processor):
    """Cabs that touch shove each other, or wreck each other if they meet hard.

    All pairs are judged by the state before any bump, and only speeds change, so the order of the
    players does not matter and nobody is put into a wall.
    """

    serves = Round

    def process(self, world: World) -> None:
        _let_pass(world)
        if not (pairs := _touching(world[SOLID])):
            return
        shoves: defaultdict[Entity, list[Point]] = defaultdict(list)
        wrecked: set[Entity] = set()
        for a, b in pairs:
            _meet(world, a, b, shoves, wrecked)
        for craft, pushes in shoves.items():
            body = world.get(craft, Body)
            body.vx += fsum(x for x, _ in pushes)
            body.vy += fsum(y for _, y in pushes)
        for craft in sorted(wrecked):
            crash(world, craft, "cab")


def _touching(cabs: Solids) -> list[tuple[Entity, Entity]]:
    pairs = []
    for first, second in combinations(cabs, 2):
        one, other = first[1][0], second[1][0]
        if abs(other.x - one.x) >= one.width + other.width:
            continue
        its, others = first[1][1], second[1][1]
        reach = 1 + (its.pixels.margin if its.pixels else 0)
        reach += others.pixels.margin if others.pixels else 0
        if (
            -other.height - reach < other.y - one.y < one.height + reach
            and -other.width - reach < other.x - one.x < one.width + reach
            and first_overlap(*placed(one, its), *placed(other, others))
        ):
            pairs.append((first[0], second[0]))
    return pairs


def _let_pass(world: World) -> None:
    """A cab that has just come, anew or by a leap, is not solid until it is clear of all."""
    for craft, _ in world[PASSING]:
        pairs = _touching(world.query(Body, Mask, Owner, without=OUT_OF_PLAY))
        if not any(craft in pair for pair in pairs):
            world.remove(craft, Passable)
    for craft, _ in world[NEW]:
        world.add(craft, Passable())
    for leap in world.events(Teleported):
        world.add(leap.craft, Passable())


def _meet(
    world: World, a: Entity, b: Entity, shoves: dict[Entity, list[Point]], wrecked: set[Entity]
) -> None:
    one, other = world.get(a, Body), world.get(b, Body)
    (ax, ay), (bx, by) = centre(one), centre(other)
    # Square to an ellipse round both, so that a flat cab is met from above rather than aslant.
    nx = (bx - ax) / (one.width + other.width) ** 2
    ny = (by - ay) / (one.height + other.height) ** 2
    flying = [it for it in (a, b) if not world.find(it, Standing)]
    if not (flying and (length := hypot(nx, ny))):
        return
    nx, ny = nx / length, ny / length
    (avx, avy), (bvx, bvy) = _speed(world, a), _speed(world, b)
    closing = (avx - bvx) * nx + (avy - bvy) * ny
    if closing > WRECKING:
        wrecked |= {a, b}
        return
    change = max(0.0, closing + max(LEAST_PARTING, SPRING * closing)) / len(flying)
    for craft, met, way in ((a, b, -change), (b, a, change)):
        if craft in flying:
            shoves[craft].append((way * nx, way * ny))
        if closing > AUDIBLE:
            world.emit(Bumped(craft=craft, thing=met, x=(ax + bx) / 2, y=(ay + by) / 2))


def _speed(world: World, craft: Entity) -> Point:
    standing = world.find(craft, Standing)
    body = world.get(standing.deck if standing else craft, Body)
    return body.vx, body.vy
