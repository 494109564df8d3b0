import esper

from components.base import Entity
from components.events import Landed, TookOff
from components.flight import Body, Gear
from components.states import NOT_FLYING, LiftingOff, Standing
from systems.query import Query
from systems.shared.crashes import crash
from systems.shared.queries import DECKS
from systems.world import World

REACH = 1.0  # the legs find a deck from this far above it
SLACK = 0.5  # and may have been this far below it before the move
SIDEWAYS_WEIGHT = 2  # legs take a skid half as well as a drop
FLYING = Query(Body, Gear, without=NOT_FLYING)


class TouchDown(esper.Processor):
    """A craft with its gear out meets a deck: softly, hard, or too fast."""

    wakes_for = FLYING

    def process(self, world: World) -> None:
        for craft, (body, gear) in world[FLYING]:
            deck = deck_met(world, body, gear)

            # A lift-off counts only once the craft has not dropped straight back.
            lifting = world.find(craft, LiftingOff)
            if lifting:
                world.remove(craft, LiftingOff)
                if lifting.deck != deck:
                    world.emit(TookOff(craft=craft))
            if deck is None:
                continue

            deck_body = world.get(deck, Body)
            speed = landing_speed(body, deck_body)
            body.y = deck_body.y - body.height
            body.vx = body.vy = 0.0
            world.add(craft, Standing(deck=deck))
            if lifting and lifting.deck == deck:
                continue
            if speed > gear.hard:
                crash(world, craft, "too_fast")
            elif speed > gear.soft:
                world.emit(Landed(craft=craft, deck=deck, touchdown="hard"))
            else:
                world.emit(Landed(craft=craft, deck=deck, touchdown="soft"))


def landing_speed(body: Body, deck: Body) -> float:
    """The figure that the Gear's limits are held against."""
    return max(body.vy - deck.vy, SIDEWAYS_WEIGHT * abs(body.vx - deck.vx))


def feet(gear: Gear, width: float, faces_left: bool) -> tuple[float, float]:
    """The outer edges of the legs, from the left of the craft's box."""
    if faces_left:
        return width - gear.right_foot, width - gear.left_foot
    return gear.left_foot, gear.right_foot


def deck_met(world: World, body: Body, gear: Gear) -> Entity | None:
    """The deck that the legs have come down on in this step."""
    if gear.position < 1.0:
        return None
    bottom, bottom_before = body.y + body.height, body.previous_y + body.height
    for entity, (deck, _) in world[DECKS]:
        if bottom >= deck.y - REACH and bottom_before <= deck.previous_y + SLACK:
            closing = body.vy >= deck.vy or bottom > deck.y
            left, right = feet(gear, body.width, body.faces_left)
            if closing and body.x + left >= deck.x and body.x + right <= deck.x + deck.width:
                return entity
    return None
