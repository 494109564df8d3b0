from bisect import bisect
from collections.abc import Sequence

import esper
from msgspec.structs import replace

from components.base import Entity
from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery
from components.resources import Bounds
from components.shapes import WAYS, Way
from components.states import Standing
from components.travellers import Patrol
from components.units import NEGLIGIBLE, STEP
from systems.query import Query
from systems.shared.boxes import overlap
from systems.shared.pixels import WHOLE_BOX, Solids, touches
from systems.shared.queries import DECKS
from systems.travellers.march import PATROLLERS
from systems.world import World

SIGHT = 3.0  # units; it looks again only when it has gone that far
TOES = 2.0  # so much of its bottom does not count against a wall
BACK: dict[Way, Way] = {"left": "right", "right": "left", "up": "down", "down": "up"}
SOLIDS = Query(Body, Mask).where(lambda has: Scenery in has or Deck in has)


class LookAhead(esper.Processor):
    """A patroller turns at a wall, a ledge, another patroller, or the end of its beat."""

    serves = Patrol

    def process(self, world: World) -> None:
        everyone, looking = world[PATROLLERS], []
        for thing, (body, patrol) in everyone:
            if patrol.clear < patrol.speed * STEP:
                looking.append((thing, body, patrol))
        if not looking:
            return
        crowd = _Crowd(everyone)
        for thing, body, patrol in looking:
            solids = _near(body, world[SOLIDS])
            if _on_foot(patrol) and not _find_footing(world, thing, body, solids):
                patrol.clear = 0.0
            else:
                _look(world, body, patrol, crowd, solids)


class _Crowd:
    """All patrollers from left to right, so that each need not look at every other."""

    def __init__(self, patrollers: Sequence[tuple[Entity, tuple[Body, Patrol]]]) -> None:
        self._all = sorted([(body.x, it, body, patrol) for it, (body, patrol) in patrollers])
        self._widest = max([body.width for _, (body, _) in patrollers])

    def within(self, box: Body) -> list[Patrol]:
        first = bisect(self._all, (box.x - self._widest,))
        last = bisect(self._all, (box.x + box.width,))
        return [patrol for _, _, body, patrol in self._all[first:last] if overlap(box, body)]


def _look(world: World, body: Body, patrol: Patrol, crowd: _Crowd, solids: Solids) -> None:
    ahead, back = _strip(body, patrol.heading), BACK[patrol.heading]
    for other in (met := crowd.within(ahead)):
        if other is not patrol and other.heading == back:
            _turn(other)
    at_the_end = patrol.gone >= patrol.beat - NEGLIGIBLE
    if met or at_the_end or _is_barred(world, body, patrol, patrol.heading, ahead, solids):
        patrol.clear = 0.0
        if _is_barred(world, body, patrol, back, _strip(body, back), solids):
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


def _near(body: Body, solids: Solids) -> Solids:
    """Those that any of its looks could meet."""
    reach = SIGHT + 2.0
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


def _is_barred(
    world: World, body: Body, patrol: Patrol, way: Way, ahead: Body, solids: Solids
) -> bool:
    bounds = world.resource(Bounds)
    start, end = (ahead.x, bounds.width) if WAYS[way][0] else (ahead.y, bounds.height)
    room = start if way in ("left", "up") else end - start - SIGHT
    if room < 0.0 or touches(ahead, WHOLE_BOX, solids):
        return True
    if not _on_foot(patrol):
        return False
    x = ahead.x if way == "left" else ahead.x + SIGHT - 1
    below = replace(body, x=x, y=body.y + body.height, width=1.0, height=SIGHT)
    return not touches(below, WHOLE_BOX, solids)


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
    below = replace(body, y=bottom, height=1.0)
    if bottom >= world.resource(Bounds).height or touches(below, WHOLE_BOX, solids):
        return True
    body.y += 1
    return False
