"""What the first shift teaches. The lesson follows from the situation, so none can be missed."""

import re

from msgspec import field

from components.base import Effect, Entity
from components.flight import Fuel, Gear
from components.places import Deck, Pump
from components.states import OUT_OF_PLAY, Standing
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.keys import prompt
from hovercab.play.goals import Goal
from hovercab.render.canvas import Canvas
from hovercab.render.goal import goal_in
from hovercab.render.hud.landing_aid import deck_below
from hovercab.render.system import RenderSystem
from systems.world import World


class Pupil(Effect):
    """On a player who is being taught."""

    keys: dict[str, str] = field(default_factory=dict)  # the name of their key for each action


class DrawLessons(RenderSystem):
    """One line at the bottom says what to do next, and with which keys."""

    serves = Pupil

    def draw(self, world: World, canvas: Canvas) -> None:
        pupil, goal = world.find(canvas.player, Pupil), goal_in(world, canvas)
        if pupil and (key := lesson(world, canvas.craft, goal)):
            pad = None if goal.deck is None else world.get(goal.deck, Deck).number
            pieces = re.split(
                rf"\{{({'|'.join(pupil.keys)})\}}", canvas.language.text(key, pad=pad)
            )
            pieces[1::2] = [pupil.keys[action] for action in pieces[1::2]]
            canvas.sprite(prompt(tuple(pieces)), SCREEN_WIDTH / 2, SCREEN_HEIGHT - 17)


def lesson(world: World, craft: Entity, goal: Goal) -> str | None:
    """The key of its text."""
    if world.has_any(craft, OUT_OF_PLAY):
        return None
    if standing := world.find(craft, Standing):
        stays = not goal.up and goal.deck in (None, standing.deck)
        return "teach_wait" if stays else "teach_lift"
    if goal.up:
        return "teach_gate"
    if not world.get(craft, Gear).wanted:
        return "teach_gear"
    if world.get(craft, Fuel).warned and world.query(Pump):
        return "teach_fuel"
    if goal.deck in (None, deck_below(world, craft)):
        return "teach_land"
    return "teach_steer"
