"""A ghost beside the player, the clock, and the time gained or lost at each fare."""

from components.base import Effect
from components.flight import Body
from components.units import SCREEN_WIDTH, TOP, steps
from hovercab.art.interface.medals import medal
from hovercab.art.interface.widgets import stripe
from hovercab.art.sprites import crafts
from hovercab.art.sprites.phantom import phantom
from hovercab.art.style import CYAN, GREEN, INK, RED, WHITE
from hovercab.play.log import LoggedFlight
from hovercab.play.medals import medal_for
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import put_figures
from hovercab.render.system import RenderSystem
from hovercab.replay.ghost import Ghost, Trace
from systems.world import World

GHOSTLY = 0.62
SPLIT_STEPS = steps(4)
CLOCK_Y = TOP + 9.0


class Race(Effect):
    """On a player who races a ghost."""

    flight: LoggedFlight
    ghost: Ghost
    name: str  # the key of the ghost's text
    aces_steps: int | None  # without them, there are no medals

    @property
    def splits(self) -> list[tuple[int, int]]:
        """For each fare so far: its step, and by how many the ghost was earlier."""
        fares = [step for step, event in self.flight.events if event == "Paid"]
        return [(own, own - its) for own, its in zip(fares, self.ghost.fares, strict=False)]


class DrawGhost(RenderSystem):
    """The ghost is the player's own craft in a cold light, with its name over it."""

    serves = Race

    def draw(self, world: World, canvas: Canvas) -> None:
        race, step = world.find(canvas.player, Race), world.clock.step
        if not race or step > race.ghost.steps or (trace := race.ghost.way[step]) is None:
            return
        before = race.ghost.way[max(0, step - 1)] or trace
        draw_phantom(canvas, before, trace, race.name)


def draw_phantom(canvas: Canvas, before: Trace, trace: Trace, name: str) -> None:
    """A ghost between two of its steps. `name` is the key of a text."""
    craft = canvas.shift.craft
    x, y = (a + (b - a) * canvas.blend for a, b in zip(before[:2], trace[:2], strict=True))
    width = craft.get(Body).width
    legs = crafts.legs(craft.shapes, canvas.theme)
    corner, wide = (x + width, -1) if trace.faces_left else (x, 1)
    if trace.gear:
        lifted = y - legs.height * (1 - trace.gear)
        canvas.sprite(phantom(legs), corner, lifted, wide=wide, alpha=GHOSTLY * trace.gear)
    hull = phantom(crafts.hull(craft.shapes, canvas.theme))
    canvas.sprite(hull, corner, y, wide=wide, alpha=GHOSTLY)
    canvas.text(canvas.language.text(name), x + width / 2, y - 7, 7, CYAN, alpha=GHOSTLY)


class DrawRaceClock(RenderSystem):
    """The time so far, the best medal that is still within reach, and the latest split."""

    serves = Race

    def draw(self, world: World, canvas: Canvas) -> None:
        race, step, words = world.find(canvas.player, Race), world.clock.step, canvas.language
        if not race:
            return
        x = SCREEN_WIDTH - (164 if canvas.shift.scrolls else 40)  # beside the minimap
        canvas.sprite(stripe(72, 16, INK), x, CLOCK_Y, alpha=0.85)
        put_figures(canvas.target, words.exact_duration(step), x - 15, CLOCK_Y, 12, WHITE, 49)
        if within_reach := race.aces_steps and medal_for(step, race.aces_steps):
            canvas.sprite(medal(within_reach, 5), x - 26, CLOCK_Y - 1)
        for paid, gap in race.splits[-1:]:
            if (left := paid + SPLIT_STEPS - step) > 0:
                colour, alpha = RED if gap > 0 else GREEN, min(1.0, left / 40)
                canvas.text(words.gap(gap), x, CLOCK_Y + 22, 20, colour, alpha=alpha)
