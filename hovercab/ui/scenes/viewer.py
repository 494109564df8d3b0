"""Watching a replay, with pause, speed and seeking."""

from components.flight import Body
from components.shapes import Point
from components.units import SCREEN_HEIGHT, STEP, steps
from hovercab.art.interface import replay_bar
from hovercab.art.interface.panels import gauge
from hovercab.art.lettering import LEFT, RIGHT, label
from hovercab.art.style import MUTED, WHITE, YELLOW
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, printable
from hovercab.render.changing_text import put_figures
from hovercab.render.flight_view import FlightView
from hovercab.render.replay_view import ReplayView
from hovercab.render.ticker import LONGEST_FRAME
from hovercab.replay.playback import Playback
from hovercab.replay.staging import language_for
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback
from hovercab.ui.scenes.play import draw_tampered
from hovercab.ui.window import GameWindow, Scene

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
JUMP = steps(5)
MARKED = "Landed", "Paid", "Crashed"
LINGER = 3.0  # seconds for which the controls stay after they were used
SEE_THROUGH = 0.4  # while the cab is behind them
TRACK_LEFT, TRACK_WIDTH, TRACK_Y = 116.0, 384.0, SCREEN_HEIGHT - 27.0
REACH, SLACK = 10, 0.02  # for a click on the track: above and below, and a share past its ends
PAUSE_X, LEGEND_X, SPEED_X = 52.0, 412.0, 592.0


class Viewer(Scene):
    """The scene in which a replay is watched, with a bar to pause, seek and change the speed."""

    def __init__(
        self,
        game: GameWindow,
        campaign: Campaign,
        playback: Playback,
        back: Callback,
        onward: Callback | None = None,
    ) -> None:
        """`onward` is called once it has played to its end."""
        super().__init__(game)
        self.playback, self._back, self._onward = playback, back, onward
        words = language_for(playback.replay, campaign, game.registry, game.language.code)
        self.replay_show = ReplayView(campaign, playback, words)
        self.paused, self.speed = False, 1.0
        self._idle, self._judged = 0.0, False
        game.soundtrack.begin(self.show)

    @property
    def show(self) -> FlightView:
        return self.replay_show.show

    @property
    def inspected(self) -> "Viewer":
        return self

    def advance(self, seconds: float) -> None:
        self._idle += seconds
        if not self.paused:
            self._pass(min(seconds, LONGEST_FRAME) * self.speed)

    def step_once(self) -> None:
        self._pass(STEP)

    def _pass(self, seconds: float) -> None:
        try:
            cues = self.replay_show.advance(seconds)
        except ContentError as error:
            self._failed(error)
            return
        if not self.playback.ended:
            self.game.soundtrack.follow(self.show.listen(cues))
        elif not self._judged:
            self._judged = True
            self.game.soundtrack.player.hush()
            if not self.playback.flight.tampered and (difference := self.playback.difference()):
                self.game.troubles.warn("replay_differs", printable(difference))
            if self._onward:
                self._onward()

    def draw(self, screen: Screen) -> None:
        self.show.draw(screen)
        if self.playback.flight.tampered:
            draw_tampered(screen, self.game.language.text("tampered_replay"))
        now, ended = self.show.now, self.playback.ended
        alpha = 1.0 if ended else min(1.0, 3 * (LINGER - self._idle))
        cab = self.show.flight.world.get(now.craft, Body)
        if now.view.to_screen(cab.x, cab.y + cab.height)[1] > TRACK_Y - 16:
            alpha = min(alpha, SEE_THROUGH)
        if alpha > 0:
            self._draw_controls(screen, alpha)
        if alpha > 0 or self.paused:
            sign = replay_bar.play_or_pause(self.paused or ended)
            screen.put(sign, PAUSE_X, TRACK_Y, alpha=1.0 if self.paused else alpha)

    def act(self, action: Action) -> bool:
        self._idle = 0.0
        match action:
            case Action.BACK:
                self._leave()
            case Action.CONFIRM | Action.GEAR | Action.PAUSE:
                self._toggle()
            case Action.LEFT | Action.RIGHT:
                self.seek(self.playback.flight.steps + (JUMP if action is Action.RIGHT else -JUMP))
            case Action.UP | Action.DOWN:
                index = SPEEDS.index(self.speed) + (1 if action is Action.UP else -1)
                self.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]
            case Action.RESTART:
                self.seek(0)
            case _:
                return False
        return True

    def point(self, place: Point, pressed: bool) -> None:
        self._idle = 0.0
        share = (place[0] - TRACK_LEFT) / TRACK_WIDTH
        if not pressed:
            return
        if abs(place[1] - TRACK_Y) > REACH or share < -SLACK:
            self._toggle()
        elif share > 1 + SLACK:
            self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        else:
            self.seek(round(share * self.playback.replay.result.steps))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if self.game.inspector:
            return
        place = self.game.surface.in_units(x, y, self.game.get_size())
        if abs(place[1] - TRACK_Y) <= REACH and 0 <= place[0] - TRACK_LEFT <= TRACK_WIDTH:
            self._idle = 0.0
            share = (place[0] - TRACK_LEFT) / TRACK_WIDTH
            self.seek(round(share * self.playback.replay.result.steps), quickly=True)

    def seek(self, step: int, *, quickly: bool = False) -> None:
        if not quickly:
            self.game.surface.be_patient()
        self._judged = False
        self.game.soundtrack.player.hush()
        try:
            self.replay_show.seek(step)
        except ContentError as error:
            self._failed(error)

    def _toggle(self) -> None:
        self.paused = not (self.paused or self.playback.ended)
        self.game.soundtrack.player.hush()
        if self.playback.ended:
            self.seek(0)

    def _failed(self, error: ContentError) -> None:
        """A mod's Python has raised."""
        self.game.troubles.tell("mod_failed", error)
        self._leave()

    def _leave(self) -> None:
        self.game.soundtrack.player.hush()
        self._back()

    def _draw_controls(self, screen: Screen, alpha: float) -> None:
        game = self.game
        result = self.playback.replay.result
        step = self.playback.flight.steps
        words, length = game.language, max(1, result.steps)
        marks = tuple((at / length, event) for at, event in result.events if event in MARKED)
        screen.put(replay_bar.panel(TRACK_LEFT, TRACK_WIDTH, marks), 0, TRACK_Y, alpha=alpha)
        done = min(1.0, step / length)
        screen.put(gauge(TRACK_WIDTH, 3, YELLOW), TRACK_LEFT, TRACK_Y, wide=done, alpha=alpha)
        screen.put(replay_bar.knob(), TRACK_LEFT + done * TRACK_WIDTH, TRACK_Y, alpha=alpha)
        whole = label(words.exact_duration(result.steps), 11, MUTED, LEFT, 40)
        screen.put(whole, TRACK_LEFT + TRACK_WIDTH + 9, TRACK_Y, alpha=alpha)
        if alpha >= SEE_THROUGH:
            put_figures(screen, words.exact_duration(step), PAUSE_X + 16, TRACK_Y, 11, WHITE, 40)
        speed = f"× {self.speed:g}" if self.speed >= 1 else f"× 1/{1 / self.speed:g}"
        screen.put(label(speed, 11, YELLOW, RIGHT), SPEED_X, TRACK_Y, alpha=alpha)
        keys = {str(action): game.key_for(action) for action in Action}
        hint = words.text("replay_keys", **keys | {"pause": keys["confirm"]})
        screen.put(label(hint, 8, MUTED, LEFT, 350), PAUSE_X - 6, TRACK_Y + 14, alpha=alpha)
        names = tuple((event, words.text(f"mark_{event.lower()}")) for event in MARKED)
        screen.put(replay_bar.legend(names), LEGEND_X, TRACK_Y + 14, alpha=alpha)
