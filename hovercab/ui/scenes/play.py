"""Flying."""

from collections.abc import Callable

from components.events import Crashed, Paid
from components.flight import Controls
from hovercab.loading.diagnostics import ContentError
from hovercab.render.flight_view import FlightView
from hovercab.render.hud.lessons import Pupil
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback
from hovercab.ui.window import GameWindow, Scene


class Takings:
    """What one flight has earned, in cents."""

    fares = tips = 0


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
        self.show, self.takings = show, Takings()
        self._pause = pause
        self._restart = restart
        self._crashed = crashed
        self._end = end
        self._failed = failed
        self.over_the_field: Callable[[Screen], None] | None = None
        self._teaches = (
            show.campaign is game.shelf.base and show.campaign.number_of(show.flight.shift) == 1
        )

    def advance(self, seconds: float) -> None:
        seconds *= self.game.settings.assists.speed / 100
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
                case Crashed():
                    self._crashed()
        if self.show.flight.ended:
            self._end()

    def draw(self, screen: Screen) -> None:
        if self._teaches:  # in every frame, since keys can be changed in a pause
            taught = Action.UP, Action.LEFT, Action.RIGHT, Action.GEAR
            pupil = self.show.now.own(self.show.flight.world, Pupil)
            pupil.keys = {str(action): self.game.key_for(action) for action in taught}
        self.show.draw(screen)
        if self.over_the_field:
            self.over_the_field(screen)

    def act(self, action: Action) -> bool:
        if deed := {Action.PAUSE: self._pause, Action.RESTART: self._restart}.get(action):
            deed()
        return deed is not None

    def interrupt(self) -> None:
        self._pause()

    def _controls(self) -> Controls | None:
        return None if self.show.flight.ended else self.game.inputs.controls()
