from typing import TypeAlias

import esper
from msgspec.structs import replace

from components.base import Entity
from components.events import Delivered, SetDown
from components.flight import Body
from components.loads import Footing, Tow
from components.mask import Mask
from components.places import Deck, Scenery
from components.units import nearest
from systems.flight.touch_down import SLACK
from systems.query import Query
from systems.shared.boxes import middle
from systems.shared.cables import LOAD_MASKS
from systems.shared.incidents import tell
from systems.shared.pixels import Solids, placed, touches
from systems.shared.queries import DECKS
from systems.world import World

Ground: TypeAlias = tuple[Entity | None, float]  # a deck or the scenery, and the load's y on it

STILL = Body()
CLIMBS_OUT = 10  # units, for a load that was put a little too low
AUDIBLE = 8.0  # units/s
GROUND = Query(Body, Mask, Scenery, without=Tow)


class SetLoadsDown(esper.Processor):
    """A load that comes down gently rests on what it meets. On its goal, it is delivered."""

    serves = Tow

    def process(self, world: World) -> None:
        for load, (body, mask, tow) in world[LOAD_MASKS]:
            was_resting, tow.resting = tow.resting, False
            if not (ground := _deck_met(world, body) or _scenery_met(world, load, body, mask, tow)):
                continue
            deck, y = ground
            under = STILL if deck is None else world.get(deck, Body)
            # One that was resting already cannot come down hard.
            speed = 0.0 if was_resting else max(body.vy - under.vy, abs(body.vx - under.vx))
            if speed > tow.hard and tow.craft is not None:
                continue  # and so it hits
            if was_resting:
                body.x = body.previous_x + under.x - under.previous_x
            body.y, body.vx, body.vy = y, under.vx, under.vy
            tow.resting = True
            tow.ground = deck
            tow.spot = (body.x - under.x, y - under.y)
            if tow.craft is None:
                continue
            if _is_on_its_goal(world, body, tow):
                tell(world, Delivered, load, tow.craft)
                tow.craft, tow.helpers, tow.delivered = None, (), True
            elif speed > AUDIBLE:
                tell(world, SetDown, load, tow.craft)


def _is_on_its_goal(world: World, body: Body, tow: Tow) -> bool:
    if tow.ground is None or tow.goal is None:
        return False
    deck = world.get(tow.ground, Body)
    is_over_it = 0 <= middle(body) - deck.x <= deck.width
    return is_over_it and world.get(tow.ground, Deck).number == tow.goal


def _deck_met(world: World, body: Body) -> Ground | None:
    bottom, bottom_before = body.y + body.height, body.previous_y + body.height
    for entity, (deck, _) in world[DECKS]:
        if bottom_before > deck.previous_y + SLACK or bottom < deck.y:
            continue
        if deck.x - body.width < body.x < deck.x + deck.width and deck is not body:
            return entity, deck.y - body.height
    return None


def _scenery_met(world: World, load: Entity, body: Body, mask: Mask, tow: Tow) -> Ground | None:
    """A load that rests sinks into the same pixels in every step, so the answer is kept."""
    if body.vy < 0.0:
        return None
    highest = nearest(body.previous_y - (CLIMBS_OUT if tow.craft is None else 0.0))
    pixels: list[object] = [placed(body, mask), body.width, body.height, highest]
    for _, (box, solid, _) in world[GROUND]:
        pixels.append(placed(box, solid))
    if (footing := world.find(load, Footing)) is None:
        world.add(load, footing := Footing())
    if footing.pixels != pixels:
        footing.pixels, footing.y = pixels, _lowest_clear(body, mask, highest, world[GROUND])
    return None if footing.y is None else (None, footing.y)


def _lowest_clear(body: Body, mask: Mask, highest: int, scenery: Solids) -> float | None:
    """The y at which a body would rest, if there is scenery just below it."""
    row = nearest(body.y)
    if touches(replace(body, y=row + 1.0), mask, scenery):
        for y in range(row, highest - 1, -1):
            if not touches(replace(body, y=float(y)), mask, scenery):
                return float(y)
    return None
