from bisect import bisect
from collections.abc import Iterable

import esper
from msgspec.structs import replace

from components.base import Entity
from components.flight import Body
from components.resources import Bounds
from components.shapes import WAYS, Way
from components.states import Standing
from components.travellers import Patrol
from components.units import NEGLIGIBLE, STEP
from systems.shared.boxes import overlap
from systems.shared.pixels import WHOLE_BOX, Solids, touches
from systems.shared.queries import DECK_MASKS, DECKS, SCENERY
from systems.travellers.march import PATROLLERS
from systems.world import World

SIGHT = 3.0  # units; it looks again only when it has gone that far
TOES = 2  # so much of its bottom does not count against a wall
BACK: dict[Way, Way] = {"left": "right", "right": "left", "up": "down", "down": "up"}


class LookAhead(esper.Processor):
    """A patroller turns at a wall, a ledge, another patroller, or the end of its beat."""

    serves = Patrol

    def process(self, world: World) -> None:
        everyone = world[PATROLLERS]
        looking = [
            (thing, body, patrol)
            for thing, (body, patrol) in everyone
            if patrol.clear < patrol.speed * STEP
        ]
        if not looking:
            return
        crowd = _Crowd(patroller for _, patroller in everyone)
        all_solids = [*world[SCENERY], *world[DECK_MASKS]]
        for thing, body, patrol in looking:
            solids = _near(body, all_solids)
            if _on_foot(patrol) and not _find_footing(world, thing, body, solids):
                patrol.clear = 0.0
            else:
                _look(world, body, patrol, crowd.within(_strip(body, patrol.heading)), solids)


class _Crowd:
    """All patrollers from left to right, so that each need not look at every other."""

    def __init__(self, patrollers: Iterable[tuple[Body, Patrol]]) -> None:
        self._all = sorted(patrollers, key=_left_edge)
        self._widest = max(body.width for body, _ in self._all)

    def within(self, box: Body) -> list[Patrol]:
        first = bisect(self._all, box.x - self._widest, key=_left_edge)
        last = bisect(self._all, box.x + box.width, key=_left_edge)
        return [patrol for body, patrol in self._all[first:last] if overlap(box, body)]


def _look(world: World, body: Body, patrol: Patrol, met: list[Patrol], solids: Solids) -> None:
    for other in met:
        if other is not patrol and other.heading == BACK[patrol.heading]:
            _turn(other)
    at_the_end = patrol.gone >= patrol.beat - NEGLIGIBLE
    if met or at_the_end or _is_barred(world, body, patrol, patrol.heading, solids):
        patrol.clear = 0.0
        if _is_barred(world, body, patrol, BACK[patrol.heading], solids):
            return
        _turn(patrol)
    patrol.clear = min(SIGHT, patrol.beat - patrol.gone)
    body.faces_left = patrol.heading == "left"


def _turn(patrol: Patrol) -> None:
    patrol.heading = BACK[patrol.heading]
    patrol.gone = 0.0
    patrol.clear = 0.0


def _on_foot(patrol: Patrol) -> bool:
    return patrol.walks and patrol.heading in ("left", "right")


def _left_edge(patroller: tuple[Body, Patrol]) -> float:
    return patroller[0].x


def _near(body: Body, solids: Solids) -> Solids:
    """Those that any of its looks could meet."""
    reach = SIGHT + 2
    left, right = body.x - reach, body.x + body.width + reach
    top, bottom = body.y - reach, body.y + body.height + reach
    return [
        (entity, parts)
        for entity, parts in solids
        if left - (box := parts[0]).width < box.x < right and top - box.height < box.y < bottom
    ]


def _strip(body: Body, way: Way) -> Body:
    """What lies just beyond one side."""
    (dx, dy), gap = WAYS[way], 1e-6  # so that it never overlaps the body itself
    if dx:
        x = body.x + body.width + gap if dx > 0 else body.x - SIGHT - gap
        return replace(body, x=x, width=SIGHT, height=max(1.0, body.height - TOES))
    y = body.y + body.height + gap if dy > 0 else body.y - SIGHT - gap
    return replace(body, y=y, height=SIGHT)


def _is_barred(world: World, body: Body, patrol: Patrol, way: Way, solids: Solids) -> bool:
    ahead, bounds = _strip(body, way), world.resource(Bounds)
    room = {
        "left": ahead.x,
        "right": bounds.width - ahead.x - SIGHT,
        "up": ahead.y,
        "down": bounds.height - ahead.y - SIGHT,
    }
    if room[way] < 0 or touches(ahead, WHOLE_BOX, solids):
        return True
    if not _on_foot(patrol):
        return False
    x = ahead.x if way == "left" else ahead.x + SIGHT - 1
    return not touches(Body(x=x, y=body.y + body.height, width=1, height=SIGHT), WHOLE_BOX, solids)


def _find_footing(world: World, thing: Entity, body: Body, solids: Solids) -> bool:
    """Stand on the deck below it, or drop a little if there is nothing below."""
    bottom, middle = body.y + body.height, body.x + body.width / 2
    standing = world.find(thing, Standing)
    for entity, (deck, _) in world[DECKS]:
        if abs(bottom - deck.y) <= TOES and 0 <= middle - deck.x <= deck.width and deck is not body:
            if not standing or standing.deck != entity:
                world.add(thing, Standing(deck=entity))
            return True
    if standing:
        world.remove(thing, Standing)
    below = Body(x=body.x, y=bottom, width=body.width, height=1)
    if bottom >= world.resource(Bounds).height or touches(below, WHOLE_BOX, solids):
        return True
    body.y += 1
    return False
