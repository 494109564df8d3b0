"""Why the craft crashed."""

from components.flight import Body
from components.states import Finished, Wreck
from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import marks
from hovercab.art.style import RED
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from systems.world import World

INSET = 20
ROOM = 60  # it goes to the bottom if the wreck is within this of the ceiling


class DrawCrashLine(RenderSystem):
    """While the player's craft is a wreck, a line says why."""

    serves = Wreck
    with_several = "never"

    def draw(self, world: World, canvas: Canvas) -> None:
        wreck = world.find(canvas.craft, Wreck)
        if wreck and not world.find(canvas.craft, Finished):
            has_room = world.get(canvas.craft, Body).y - canvas.view.y > CEILING + ROOM
            line = marks.note(canvas.language.crash(wreck.cause), 13, RED)
            canvas.sprite(
                line, SCREEN_WIDTH / 2, CEILING + INSET if has_room else SCREEN_HEIGHT - INSET
            )
