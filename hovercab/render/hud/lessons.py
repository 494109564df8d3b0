"""What the first shift teaches. The lesson follows from the situation, so none can be missed."""

import re

from components.base import Entity
from components.flight import Fuel, Gear
from components.places import Deck, Pump
from components.states import OUT_OF_PLAY, Standing
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.keys import prompt
from hovercab.render.context import FrameContext
from hovercab.render.hud.landing_aid import deck_below
from hovercab.render.objective import Errand
from hovercab.render.target import SpriteTarget
from systems.world import World


def lesson(world: World, craft: Entity, errand: Errand) -> str | None:
    """The key of its text."""
    if any(world.find(craft, state) for state in OUT_OF_PLAY):
        return None
    if standing := world.find(craft, Standing):
        stays = not errand.up and errand.deck in (None, standing.deck)
        return "teach_wait" if stays else "teach_lift"
    if errand.up:
        return "teach_gate"
    if not world.get(craft, Gear).wanted:
        return "teach_gear"
    if world.get(craft, Fuel).warned and world.query(Pump):
        return "teach_fuel"
    if errand.deck in (None, deck_below(world, craft)):
        return "teach_land"
    return "teach_steer"


def draw_lesson(screen: SpriteTarget, now: FrameContext, keys: dict[str, str]) -> None:
    """`keys` names the player's key for each action."""
    if key := lesson(now.world, now.craft, now.errand):
        deck = now.errand.deck
        pad = None if deck is None else now.world.get(deck, Deck).number
        pieces = re.split(rf"\{{({'|'.join(keys)})\}}", now.language.text(key, pad=pad))
        pieces[1::2] = [keys[action] for action in pieces[1::2]]
        screen.put(prompt(tuple(pieces)), SCREEN_WIDTH / 2, SCREEN_HEIGHT - 17)
