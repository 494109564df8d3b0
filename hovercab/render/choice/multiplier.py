"""The multiplier, seen and heard."""

from math import exp, inf

from components.base import Effect
from components.choice import Demand, Streak
from components.events import StreakEnded, StreakGrew
from components.flight import Body
from hovercab.art.interface.panels import gauge
from hovercab.art.lettering import LEFT, label
from hovercab.art.style import AMBER, GREEN, INK, MUTED, RED, WHITE, YELLOW
from hovercab.render.canvas import Canvas
from hovercab.render.choice import cards
from hovercab.render.context import FrameContext
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.shared.streaks import A_POINT, MOST_POINTS, multiplier
from systems.world import World

HEATS = GREEN, YELLOW, AMBER, "#ff6fb5"  # each has a chime of its own, higher than the last
WIDTH = 59.0
NEWS_SECONDS = 1.8


class StreakNews(Effect):
    """On a player: what last happened to their multiplier, and when."""

    event: StreakGrew | StreakEnded | None = None
    at: float = -inf


class DrawMultiplier(RenderSystem):
    """It swells as it grows, and says what for. At a crash, the old figure falls away in red."""

    serves = Demand
    with_several = "never"

    def update(self, world: World, frame: FrameContext) -> None:
        for cue in frame.cues:
            if isinstance(cue.event, StreakGrew | StreakEnded) and cue.event.craft == frame.craft:
                news = frame.own(world, StreakNews)
                news.event, news.at = cue.event, frame.seconds

    def draw(self, world: World, canvas: Canvas) -> None:
        if not (streak := world.find(canvas.player, Streak)):
            return
        news, times = canvas.own(world, StreakNews), multiplier(streak)
        age, colour = canvas.seconds - news.at, HEATS[heat(times)] if streak.points else MUTED
        x, y = corner = canvas.hud_place(WIDTH, 24)
        cab = cards.on_screen(canvas, cards.box_of(world.get(canvas.craft, Body)))
        alpha = cards.strength(cards.box_at(corner, WIDTH), cab)
        canvas.sprite(gauge(WIDTH, 21, INK), x, y + 10.5, alpha=0.85 * alpha)
        share = streak.points / MOST_POINTS
        canvas.sprite(gauge(WIDTH - 6, 2.5, cards.EMPTY), x + 3, y + 17.8, alpha=alpha)
        canvas.sprite(gauge(WIDTH - 6, 2.5, colour), x + 3, y + 17.8, wide=share, alpha=alpha)
        size = 1 + 0.7 * exp(-7 * age) * isinstance(news.event, StreakGrew)
        figure = label(_figure(canvas, times), 14, colour, outlined=True)
        canvas.sprite(figure, x + WIDTH / 2, y + 8.5, wide=size, tall=size, alpha=alpha)
        if news.event is None or age >= NEWS_SECONDS:
            return
        alpha *= min(1.0, 3 * (NEWS_SECONDS - age))
        if isinstance(news.event, StreakGrew):
            text, colour = canvas.language.text(f"feat_{news.event.feat}"), WHITE
        else:
            text, colour = canvas.language.text("streak_lost"), RED
            lost = label(_figure(canvas, news.event.multiplier), 14, RED, outlined=True)
            canvas.sprite(lost, x + WIDTH / 2, y + 8.5 + 30 * age**2, angle=age / 2, alpha=alpha)
        canvas.sprite(label(text, 10, colour, LEFT, 140, True), x + WIDTH + 6, y + 10, alpha=alpha)


class ChimeMultiplier(SoundSystem):
    """The higher it has grown, the higher the chime. Its end is a cue like any other."""

    serves = Demand
    with_several = "each"

    def sound(self, world: World, mixer: Mixer) -> None:
        events = [cue.event for cue in mixer.cues]
        grown = [it for it in events if isinstance(it, StreakGrew) and it.craft == mixer.craft]
        if grown:
            mixer.play(mixer.effects.parts[f"streak_{heat(grown[-1].multiplier) + 1}"])


def heat(times: float) -> int:
    """Which of the HEATS a multiplier has reached."""
    return min(round((times - 1) / A_POINT) * len(HEATS) // MOST_POINTS, len(HEATS) - 1)


def _figure(frame: FrameContext, times: float) -> str:
    return frame.language.text("multiplier", whole=int(times), tenth=round(10 * times) % 10)
