"""The dispatcher's words, in the first seconds of a shift that had no card."""

from components.base import Effect
from components.choice import Demand
from components.units import SCREEN_WIDTH, STEP, TOP
from hovercab.art.edges import Edges, grown
from hovercab.art.interface.fares import PLAIN_WIDTH, SIGN_WIDTH
from hovercab.art.interface.radio import WIDTH, radio
from hovercab.art.sprite import Sprite
from hovercab.loading.passengers import Passenger
from hovercab.render.canvas import HUD_CORNER, HUD_GAP, Canvas
from hovercab.render.context import FrameContext
from hovercab.render.flight.rush import BELOW_THE_CLOCK
from hovercab.render.hud.wind_gauge import instruments
from hovercab.render.system import RenderSystem
from systems.world import World

SECONDS, LETTERS = 8.0, 8
FOR_POINTERS = 9  # of the cards that make way
BESIDE_THE_METERS = HUD_CORNER[0] + PLAIN_WIDTH + 2 * SIGN_WIDTH + HUD_GAP


class Radio(Effect):
    """On a player: who briefs them in flight, and the name of the briefing."""

    who: Passenger
    topic: str


class DrawRadio(RenderSystem):
    """At the top, in the room that the meters, the map and a Rush's clock leave."""

    serves = Radio

    def prepare(self, world: World, canvas: Canvas) -> None:
        for box in taken_by_radio(world, canvas):
            canvas.hud_boxes.append(grown(box, FOR_POINTERS))
            if not world.query(Demand):  # it has left no room beside it
                canvas.hud_place(0, box[3] - HUD_CORNER[1])

    def draw(self, world: World, canvas: Canvas) -> None:
        if placed := _placed(world, canvas):
            canvas.sprite(*placed, alpha=min(1.0, 2 * (SECONDS - world.clock.step * STEP)))


def taken_by_radio(world: World, frame: FrameContext) -> list[Edges]:
    """Of the screen."""
    if not (placed := _placed(world, frame)):
        return []
    picture, x, y = placed
    left, top, right, bottom = picture.edges
    return [(x + left, y + top, x + right, y + bottom)]


def _placed(world: World, frame: FrameContext) -> tuple[Sprite, float, float] | None:
    """Its picture, and the middle of its top."""
    on_air, words = world.query(Radio), frame.language
    if not on_air or world.clock.step * STEP >= SECONDS:
        return None
    _, (it,) = on_air[0]
    if not (line := words.briefings.get(it.topic)):
        return None
    left = BESIDE_THE_METERS if world.query(Demand) else (SCREEN_WIDTH - WIDTH) / 2
    right = (SCREEN_WIDTH + WIDTH) / 2
    if frame.shift.scrolls:
        right = min(right, instruments(world, frame)[0] - HUD_GAP)
    picture = radio(it.who, frame.theme, words.text("dispatcher"), line, LETTERS, right - left)
    return picture, (left + right) / 2, BELOW_THE_CLOCK if frame.shift.rush else TOP + 2
