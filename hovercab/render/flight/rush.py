"""The clock of a Rush, and the ghost to out-earn."""

from math import exp, inf

from components.base import Effect
from components.events import TimeBought, TimeLost
from components.players import Purse
from components.rush import Rush
from components.units import CEILING, SCREEN_WIDTH, STEPS_PER_SECOND, nearest
from hovercab.art.interface.medals import medal
from hovercab.art.interface.panels import gauge
from hovercab.art.lettering import LEFT, advance, label
from hovercab.art.style import AMBER, CYAN, GREEN, INK, RED, WHITE
from hovercab.play.medals import medal_for_cents
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import put_figures
from hovercab.render.context import FrameContext
from hovercab.render.flight.race import draw_phantom
from hovercab.render.system import RenderSystem
from hovercab.replay.ghost import Trace, trace_of
from hovercab.replay.playback import Playback
from systems.rush.count_down import LAST_SECONDS
from systems.world import World

MIDDLE, Y, WIDTH, HEIGHT = SCREEN_WIDTH / 2, CEILING + 2.0, 66.0, 24.0
BELOW_THE_CLOCK = Y + HEIGHT / 2 + 4
PURSE_WIDTH = 58.0
LOW_SECONDS = 30
NEWS_SECONDS = 2.0


class ClockNews(Effect):
    """On a player: the seconds that the clock last gained or lost, and when."""

    seconds: float = 0.0
    at: float = -inf


class Pacer(Effect):
    """On a player in a Rush: a ghost that is flown beside them, so that none has to be prepared."""

    playback: Playback
    name: str  # the key of its text
    aces_cents: int | None  # without them, there are no medals
    before: Trace | None = None  # in the step before its latest


class DrawRushClock(RenderSystem):
    """The time that is left. It swells when it gains or loses, and beats in the last seconds."""

    serves = Rush

    def update(self, world: World, frame: FrameContext) -> None:
        for event in (cue.event for cue in frame.cues):
            if isinstance(event, TimeBought | TimeLost):
                news = frame.own(world, ClockNews)
                if frame.seconds - news.at >= NEWS_SECONDS / 4:  # else riders got out together
                    news.seconds = 0.0
                news.seconds += event.seconds if isinstance(event, TimeBought) else -event.seconds
                news.at = frame.seconds

    def prepare(self, world: World, canvas: Canvas) -> None:
        reach = WIDTH / 2 + PURSE_WIDTH * bool(world.find(canvas.player, Pacer))
        canvas.hud_boxes.append((MIDDLE - reach, Y - HEIGHT / 2, MIDDLE + reach, Y + HEIGHT / 2))

    def draw(self, world: World, canvas: Canvas) -> None:
        news, words = canvas.own(world, ClockNews), canvas.language
        left = max(0, world.resource(Rush).ends - world.clock.step)
        seconds, age = left / STEPS_PER_SECOND, canvas.seconds - news.at
        colour = RED if seconds <= LAST_SECONDS else AMBER if seconds <= LOW_SECONDS else WHITE
        size = 1 + 0.4 * exp(-6 * age)
        if 0 < seconds <= LAST_SECONDS:
            size = max(size, 1 + 0.4 * exp(-6 * (-seconds % 1)))
        if age < NEWS_SECONDS:
            tint, alpha = GREEN if news.seconds > 0 else RED, min(1.0, 3 * (NEWS_SECONDS - age))
            colour = tint if age < NEWS_SECONDS / 3 else colour
            whole, tenth = divmod(nearest(10 * abs(news.seconds)), 10)
            figure = "+−"[news.seconds < 0] + words.text("tenths", time=whole, tenths=tenth)
            text, y = words.text("rush_seconds", seconds=figure), Y + 24 + 16 * exp(-5 * age)
            canvas.text(text, MIDDLE, y, 15, tint, alpha=alpha)
        canvas.sprite(gauge(WIDTH, HEIGHT, INK), MIDDLE - WIDTH / 2, Y, alpha=0.9)
        text = words.duration(left + STEPS_PER_SECOND - 1)  # it reads 0:00 only at the end
        x = MIDDLE - size * sum(advance(letter, 20) for letter in text) / 2
        for letter in text:
            canvas.sprite(label(letter, 20, colour, LEFT), x, Y, wide=size, tall=size)
            x += size * advance(letter, 20)


class DrawPacer(RenderSystem):
    """The ghost keeps in step with the flight."""

    serves = Pacer

    def update(self, world: World, frame: FrameContext) -> None:
        if pacer := world.find(frame.player, Pacer):
            flight = pacer.playback.flight
            while flight.steps < world.clock.step and (held := pacer.playback.controls()):
                pacer.before = trace_of(flight)
                flight.step(*held)

    def draw(self, world: World, canvas: Canvas) -> None:
        pacer = world.find(canvas.player, Pacer)
        if pacer and not pacer.playback.ended and (trace := trace_of(pacer.playback.flight)):
            draw_phantom(canvas, pacer.before or trace, trace, pacer.name)


class DrawPacersPurse(RenderSystem):
    """Beside the clock: what the ghost has earned by now, and the medal that the player has."""

    serves = Pacer

    def draw(self, world: World, canvas: Canvas) -> None:
        if not (pacer := world.find(canvas.player, Pacer)):
            return
        words, x = canvas.language, MIDDLE + WIDTH / 2 + 3
        canvas.sprite(gauge(PURSE_WIDTH, HEIGHT, INK), x, Y, alpha=0.9)
        canvas.sprite(label(words.text(pacer.name), 7, CYAN, LEFT, 50), x + 4, Y - 6)
        purse = words.money(pacer.playback.flight.savings.cents)
        put_figures(canvas.target, purse, x + 4, Y + 4, 11, CYAN, 50)
        cents = nearest(world.get(canvas.player, Purse).cents)
        if won := pacer.aces_cents and medal_for_cents(cents, pacer.aces_cents):
            canvas.sprite(medal(won, 8), MIDDLE - WIDTH / 2 - 12, Y)
