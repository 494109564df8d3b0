"""Near a deck: what touching down now would be."""

from components.base import Entity
from components.flight import Body, Gear
from components.states import NOT_FLYING
from hovercab.art.interface import marks
from hovercab.art.interface.marks import Outcome
from hovercab.art.style import RED
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from systems.flight.touch_down import feet, landing_speed
from systems.shared.queries import DECKS
from systems.world import World

REACH = 70.0  # above a deck
RISING = 12.0  # a craft that leaves a deck faster than this is not landing


class DrawLandingAid(RenderSystem):
    """A mark at the craft's nose says soft, hard or crash. A note warns if its gear is in."""

    with_several = "each"

    def draw(self, world: World, canvas: Canvas) -> None:
        deck = deck_below(world, canvas.craft)
        gear = world.find(canvas.craft, Gear)
        if deck is None or gear is None:
            return
        body = world.get(canvas.craft, Body)
        x, y = canvas.place(body)
        side = -1 if body.faces_left else 1  # at the nose, away from the side jet's flame
        middle, reach = x + body.width / 2, body.width / 2 + 8
        left, _, right, _ = canvas.view.edges
        if not left + 6 < middle + side * reach < right - 6:
            side = -side
        topples = canvas.appearance(canvas.craft).topples
        mark = marks.landing_mark(
            "crash" if topples else outcome(body, gear, world.get(deck, Body))
        )
        canvas.sprite(mark, middle + side * reach, y + body.height / 2)
        if not gear.wanted and canvas.blink():
            warning = marks.note(canvas.language.text("gear_warning"), 6, RED)
            half = warning.width / 2
            canvas.sprite(warning, min(max(middle, left + half), right - half), y - 11)


def deck_below(world: World, craft: Entity) -> Entity | None:
    """The nearest deck that a craft in the air is over, even in part, and is not leaving."""
    if world.has_any(craft, NOT_FLYING):
        return None
    body = world.get(craft, Body)
    near = [
        (deck.y, entity)
        for entity, (deck, _) in world[DECKS]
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
