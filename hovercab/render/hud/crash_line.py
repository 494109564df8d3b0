"""Why the craft crashed."""

from components.flight import Body
from components.rush import Rush
from components.states import Finished, Wreck
from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import marks
from hovercab.art.style import RED
from hovercab.render.canvas import Canvas
from hovercab.render.flight.rush import BELOW_THE_CLOCK
from hovercab.render.system import RenderSystem
from systems.world import World

INSET = 20
IN_A_RUSH = BELOW_THE_CLOCK + 52  # and below the seconds that the crash has cost
ROOM = 40  # it goes to the bottom unless the wreck is this far below it


class DrawCrashLine(RenderSystem):
    """While the player's craft is a wreck, a line says why."""

    serves = Wreck
    with_several = "never"

    def draw(self, world: World, canvas: Canvas) -> None:
        wreck = world.find(canvas.craft, Wreck)
        if wreck and not world.find(canvas.craft, Finished):
            y = IN_A_RUSH if world.query(Rush) else CEILING + INSET
            has_room = world.get(canvas.craft, Body).y - canvas.view.y > y + ROOM
            line = marks.note(canvas.language.crash(wreck.cause), 13, RED)
            canvas.sprite(line, SCREEN_WIDTH / 2, y if has_room else SCREEN_HEIGHT - INSET)
