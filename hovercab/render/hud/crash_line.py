"""Why the craft crashed."""

from components.flight import Body
from components.states import Finished, Wreck
from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import marks
from hovercab.art.style import RED
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget

INSET = 20
ROOM = 60  # it goes to the bottom if the wreck is within this of the ceiling


def draw_crash_line(screen: SpriteTarget, now: FrameContext) -> None:
    wreck = now.world.find(now.craft, Wreck)
    if wreck and not now.world.find(now.craft, Finished):
        has_room = now.world.get(now.craft, Body).y - now.view.y > CEILING + ROOM
        line = marks.note(now.language.crash(wreck.cause), 13, RED)
        screen.put(line, SCREEN_WIDTH / 2, CEILING + INSET if has_room else SCREEN_HEIGHT - INSET)
