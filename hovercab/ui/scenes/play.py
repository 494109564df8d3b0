"""Flying."""

from collections.abc import Callable

from components.events import Crashed, Paid
from components.states import Standing
from components.units import SCREEN_WIDTH, STEP, TOP
from hovercab.art.interface.marks import note
from hovercab.art.style import AMBER
from hovercab.loading.diagnostics import ContentError
from hovercab.render.flight_view import FlightView, Steering
from hovercab.render.hud.faster import TIMES_FASTER, Faster
from hovercab.render.hud.lessons import Pupil
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback
from hovercab.ui.window import GameWindow, Scene


class Takings:
    """What one flight has earned, and the purse that it began with, in cents."""

    def __init__(self, before: float) -> None:
        self.before, self.fares, self.tips = before, 0, 0


class Play(Scene):
    """The scene in which the player flies. It tells its flow of a pause, a crash and the end."""

    wants_pointer = False

    def __init__(
        self,
        game: GameWindow,
        show: FlightView,
        *,
        pause: Callback,
        restart: Callback,
        crashed: Callback,
        end: Callback,
        failed: Callable[[ContentError], None],
    ) -> None:
        super().__init__(game)
        self.show, self.takings = show, Takings(show.flight.savings.cents)
        self._pause = pause
        self._restart = restart
        self._crashed = crashed
        self._end = end
        self._failed = failed
        self.paid: Callable[[], object] = lambda: None
        self.advanced: Callback = lambda: None
        self.is_tampered: Callable[[], bool] = lambda: False
        self._teaches = (
            show.campaign is game.registry.base and show.campaign.number_of(show.flight.shift) == 1
        )

    @property
    def inspected(self) -> "Play":
        return self

    def advance(self, seconds: float) -> None:
        """Faster time is only more steps in a frame, so the flight and its replay are the same."""
        seconds *= self.game.settings.assists.speed / 100
        self._pass(seconds)
        for _ in range(TIMES_FASTER - 1):
            if not (self._is_faster and self.game.scene is self):
                break
            self._pass(seconds)

    def step_once(self) -> None:
        self._pass(STEP)

    @property
    def _is_faster(self) -> bool:
        stands = self.show.flight.world.find(self.show.now.craft, Standing)
        return stands is not None and self.game.inputs.holds(Action.FASTER)

    def _pass(self, seconds: float) -> None:
        try:
            cues = self.show.advance(seconds, self._controls)
        except ContentError as error:  # of a mod's Python
            self._failed(error)
            return
        self.game.soundtrack.follow(self.show.listen(cues))
        for cue in cues:
            match cue.event:
                case Paid(fare=fare, tip=tip):
                    self.takings.fares += fare
                    self.takings.tips += tip
                    self.paid()
                case Crashed():
                    self._crashed()
        self.advanced()
        if self.show.flight.ended:
            self._end()

    def draw(self, screen: Screen) -> None:
        if self._teaches:  # in every frame, since keys can be changed in a pause
            taught = Action.UP, Action.LEFT, Action.RIGHT, Action.GEAR
            pupil = self.show.now.own(self.show.flight.world, Pupil)
            pupil.keys = {str(action): self.game.key_for(action) for action in taught}
        faster = self.show.now.own(self.show.flight.world, Faster)
        faster.held = self._is_faster
        if faster.waited:
            faster.key = self.game.key_for(Action.FASTER).strip("–")
        self.show.draw(screen)
        if self.is_tampered():
            draw_tampered(screen, self.game.language.text("tampered"))

    def act(self, action: Action) -> bool:
        if deed := {Action.PAUSE: self._pause, Action.RESTART: self._restart}.get(action):
            deed()
        return deed is not None

    def interrupt(self) -> None:
        self._pause()

    def _controls(self) -> Steering | None:
        return None if self.show.flight.ended else self.game.inputs.controls()


def draw_tampered(screen: Screen, text: str) -> None:
    """On the ceiling, beside the usual gate."""
    screen.put(note(text, 7.5, AMBER), 0.29 * SCREEN_WIDTH, TOP + 8)
