"""The pause."""

from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action, Signal
from hovercab.ui.dispatcher import Dispatcher
from hovercab.ui.lineup import Lineup
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.card import StillCard
from hovercab.ui.window import GameWindow


class Pause(StillCard):
    """The menu over a paused flight."""

    def __init__(
        self,
        game: GameWindow,
        show: FlightView,
        choices: list[Choice],
        resume: Callback,
        restart: Callback,
        note: str = "",
    ) -> None:
        super().__init__(
            game,
            show,
            choices,
            heading=game.language.text("paused"),
            note=note or show.title,
            rows={},
            shortcuts={Action.PAUSE: resume, Action.BACK: resume, Action.RESTART: restart},
            dispatcher=Dispatcher(show),
        )


class Unplugged(Pause):
    """The pause while a player's gamepad is gone. Any gamepad that has no seat can take its."""

    def __init__(
        self,
        game: GameWindow,
        show: FlightView,
        choices: list[Choice],
        lineup: Lineup,
        resume: Callback,
        restart: Callback,
        found: Callback,
    ) -> None:
        self._lineup, self._found = lineup, found
        self._lost = lineup.unplugged(game.gamepads.plugged)
        number = lineup.players.index(self._lost[0]) + 1
        super().__init__(
            game,
            show,
            choices,
            resume,
            restart,
            game.language.text("match_unplugged", number=number),
        )

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._lineup.unplugged(self.game.gamepads.plugged) != self._lost:
            self._found()

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        pad = self.game.switchboard.latest.device
        if pad is None or any(seat.pad is pad for seat in self._lineup.seats):
            return False
        self._lineup.offer(pad, self.game.gamepads.plugged)
        return True
