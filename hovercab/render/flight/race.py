"""A ghost beside the player, the clock, and the time gained or lost at each fare."""

from collections.abc import Iterator

from components.base import Effect
from components.flight import Body
from components.states import Wreck
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP, steps
from hovercab.art.edges import Edges
from hovercab.art.interface.medals import medal
from hovercab.art.interface.widgets import stripe
from hovercab.art.lettering import LEFT, label
from hovercab.art.sprites import crafts
from hovercab.art.sprites.phantom import phantom, trail_dot
from hovercab.art.sprites.shapes import faded
from hovercab.art.style import AMBER, CYAN, GREEN, INK, MUTED, PALE, RED, WHITE
from hovercab.play.log import LoggedFlight
from hovercab.play.medals import medal_for, steps_for
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import put_figures
from hovercab.render.hud.status_bar import Wording, wording
from hovercab.render.system import RenderSystem
from hovercab.render.target import Drawn
from hovercab.replay.ghost import Ghost, Trace
from systems.world import World

GHOSTLY, SMALL = 0.85, 0.6
TRAIL_STEPS, TRAIL_PITCH = steps(2), 10
HURRY_STEPS, HINT_STEPS = steps(5), steps(3)
SPLIT_STEPS = steps(4)
GATE_POST = 18
CLOCK_Y = TOP + 8.0


class Race(Effect):
    """On a player who flies against the clock, and perhaps against a ghost."""

    flight: LoggedFlight
    aces_steps: int | None  # without them, there are no medals
    ghost: Ghost | None = None
    name: str = ""  # the key of the ghost's text
    restart_key: str = ""  # as a prompt calls it

    @property
    def splits(self) -> list[tuple[int, int]]:
        """For each fare so far: its step, and by how many the ghost was earlier."""
        if not self.ghost:
            return []
        fares = [step for step, event in self.flight.events if event == "Paid"]
        return [(own, own - its) for own, its in zip(fares, self.ghost.fares, strict=False)]


class DrawGhost(RenderSystem):
    """The ghost is the player's own craft in a cold light, with its name and a trail."""

    serves = Race

    def draw(self, world: World, canvas: Canvas) -> None:
        race, step = world.find(canvas.player, Race), world.clock.step
        if not race or not race.ghost or step > race.ghost.steps:
            return
        way, body = race.ghost.way, canvas.shift.craft.get(Body)
        first = max(0, step - TRAIL_STEPS) // TRAIL_PITCH * TRAIL_PITCH
        for at in range(first, step, TRAIL_PITCH):
            if past := way[at]:
                x, y = past.x + body.width / 2, past.y + body.height / 2
                canvas.sprite(trail_dot(), x, y, alpha=max(0.0, 1 - (step - at) / TRAIL_STEPS))
        if trace := way[step]:
            draw_phantom(canvas, way[max(0, step - 1)] or trace, trace, race.name)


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
    canvas.text(canvas.language.text(name), x + width / 2, y - 8, 8, CYAN)


class DrawRaceClock(RenderSystem):
    """The time so far, that of the best medal within reach, and a race's latest split."""

    serves = Race

    def prepare(self, world: World, canvas: Canvas) -> None:
        if race := world.find(canvas.player, Race):
            canvas.hud_boxes.append(_clock_box(race, canvas))

    def draw(self, world: World, canvas: Canvas) -> None:
        race, step, words = world.find(canvas.player, Race), world.clock.step, canvas.language
        if not race:
            return
        left, _, right, _ = _clock_box(race, canvas)
        x = (left + right) / 2
        canvas.sprite(faded(stripe(right - left, 14, INK), 0.85), x, CLOCK_Y)
        put_figures(canvas.target, words.exact_duration(step), left + 5, CLOCK_Y, 11, WHITE, 46)
        if aces := race.aces_steps:
            goal = None if race.flight.helped else medal_for(step, aces)
            limit = steps_for(goal, aces) if goal else 0
            facts = left, goal, limit, limit - step < HURRY_STEPS
            canvas.target.put_group(_goal, wording(world, canvas), *facts)
        for paid, gap in race.splits[-1:]:
            if (rest := paid + SPLIT_STEPS - step) > 0:
                colour, alpha = RED if gap > 0 else GREEN, min(1.0, rest / 40)
                canvas.text(words.gap(gap), x, CLOCK_Y + 22, 20, colour, alpha=alpha)
        if race.ghost:
            _point_to_ghost(race.ghost, step, canvas)
            is_wreck = world.find(canvas.craft, Wreck)
            if race.restart_key and (step < HINT_STEPS or step > race.ghost.steps or is_wreck):
                canvas.text(words.text("restart_hint", key=race.restart_key), x, CLOCK_Y + 40, 8)


def _goal(words: Wording, x: float, goal: str | None, limit: int, hurry: bool) -> Iterator[Drawn]:
    if goal:
        time = words.language.exact_duration(limit)
        yield Drawn(medal(goal, 4.5), x + 59, CLOCK_Y - 1.5)
        yield Drawn(label(time, 9, AMBER if hurry else PALE, LEFT, 38), x + 67, CLOCK_Y)
    else:
        yield Drawn(label(words.text("no_medal"), 7, MUTED, LEFT, 52), x + 53, CLOCK_Y)


def _clock_box(race: Race, canvas: Canvas) -> Edges:
    right = SCREEN_WIDTH - (128 if canvas.shift.scrolls else 4)  # beside the minimap
    width, gate = 108 if race.aces_steps else 56, canvas.shift.gate
    if not canvas.shift.scrolls and gate[1] > right - width and gate[0] > width + GATE_POST:
        return gate[0] - GATE_POST - width, CLOCK_Y - 7, gate[0] - GATE_POST, CLOCK_Y + 7
    return right - width, CLOCK_Y - 7, right, CLOCK_Y + 7


def _point_to_ghost(ghost: Ghost, step: int, canvas: Canvas) -> None:
    """One that is out of sight is shown small, at the screen's edge."""
    if step <= ghost.steps and (trace := ghost.way[step]):
        craft = canvas.shift.craft
        width = craft.get(Body).width
        x, y = canvas.view.to_screen(trace.x, trace.y)
        if not (-width < x < SCREEN_WIDTH and TOP - 10 < y < SCREEN_HEIGHT):
            x = min(max(x, 4), SCREEN_WIDTH - 4 - SMALL * width)
            y = min(max(y, TOP + 20), SCREEN_HEIGHT - 14)
            hull = phantom(crafts.hull(craft.shapes, canvas.theme))
            canvas.sprite(hull, x, y, wide=SMALL, tall=SMALL)
