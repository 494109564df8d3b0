"""Near a deck: what touching down now would be."""

from components.airframes import Tilt
from components.base import Entity
from components.flight import Body, Gear
from components.places import Deck
from components.states import NOT_FLYING
from hovercab.art.interface import marks
from hovercab.art.interface.marks import Outcome
from hovercab.art.style import RED
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from systems.airframes.topple import is_level
from systems.flight.touch_down import feet, landing_speed
from systems.world import World

REACH = 70.0  # above a deck
RISING = 12.0  # a craft that leaves a deck faster than this is not landing


def deck_below(world: World, craft: Entity) -> Entity | None:
    """The nearest deck that a craft in the air is over, even in part, and is not leaving."""
    if any(world.find(craft, state) for state in NOT_FLYING):
        return None
    body = world.get(craft, Body)
    near = [
        (deck.y, entity)
        for entity, (deck, _) in world.query(Body, Deck)
        if -1 <= deck.y - body.y - body.height <= REACH
        and deck.x - body.width < body.x < deck.x + deck.width
        and deck.vy - body.vy < RISING
    ]
    return min(near)[1] if near else None


def outcome(body: Body, gear: Gear, deck: Body) -> Outcome:
    left, right = feet(gear, body.width, body.faces_left)
    on_deck = deck.x <= body.x + left and body.x + right <= deck.x + deck.width
    speed = landing_speed(body, deck)
    if gear.position < 1 or not on_deck or speed > gear.hard:
        return "crash"
    return "hard" if speed > gear.soft else "soft"


def draw_landing_aid(screen: SpriteTarget, now: FrameContext) -> None:
    deck = deck_below(now.world, now.craft)
    gear = now.world.find(now.craft, Gear)
    if deck is None or gear is None:
        return
    body = now.world.get(now.craft, Body)
    x, y = now.place(body)
    side = -1 if body.faces_left else 1  # at the nose, away from the side jet's flame
    middle, reach = x + body.width / 2, body.width / 2 + 8
    left, _, right, _ = now.view.edges
    if not left + 6 < middle + side * reach < right - 6:
        side = -side
    tilt = now.world.find(now.craft, Tilt)
    topples = tilt and not is_level(tilt)
    mark = marks.landing_mark(
        "crash" if topples else outcome(body, gear, now.world.get(deck, Body))
    )
    screen.put(mark, middle + side * reach, y + body.height / 2)
    if not gear.wanted and screen.blink(now.seconds):
        warning = marks.note(now.language.text("gear_warning"), 6, RED)
        half = warning.width / 2
        screen.put(warning, min(max(middle, left + half), right - half), y - 11)
