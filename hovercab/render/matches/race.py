"""The gates of a race."""

from components.events import Reached
from components.flight import Body
from components.matches import Race
from components.places import Deck
from hovercab.art.interface.players import race_flag, race_ring
from hovercab.art.style import PAPER
from hovercab.loading.looks.effects import Burst
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.matches.badges import driver_of
from hovercab.render.system import RenderSystem
from systems.world import World


class DrawRaceGates(RenderSystem):
    """A gate has a hoop and its number. Reached, it bursts in the racer's colour."""

    serves = Race

    def update(self, world: World, frame: FrameContext) -> None:
        for cue in frame.cues:
            if isinstance(cue.event, Reached) and (player := driver_of(world, cue.event.craft)):
                frame.particles(_confetti(player.colour), cue.x, cue.y)

    def draw(self, world: World, canvas: Canvas) -> None:
        course = world.resource(Race).course
        for number, gate in enumerate(course, start=1):
            if (body := world.find(gate, Body)) and not world.find(gate, Deck):
                x, y = canvas.middle(body)
                canvas.sprite(race_ring(body.width, body.height), x, y)
                flag = race_flag(str(number), number == len(course))
                canvas.sprite(flag, x, y + body.height / 2 + 9)


def _confetti(colour: str) -> Burst:
    return Burst(
        speck="star", count=16, colour=(PAPER, colour), size=(8, 2), seconds=0.7, speed=110, drag=3
    )
