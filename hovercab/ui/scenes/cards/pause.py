"""The pause."""

from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.dispatcher import Dispatcher
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.card import Card
from hovercab.ui.window import GameWindow


class Pause(Card):
    makes_way = True

    def __init__(
        self,
        game: GameWindow,
        show: FlightView,
        choices: list[Choice],
        resume: Callback,
        restart: Callback,
    ) -> None:
        super().__init__(
            game,
            show,
            choices,
            heading=game.language.text("paused"),
            note=show.title,
            rows={},
            shortcuts={Action.PAUSE: resume, Action.BACK: resume, Action.RESTART: restart},
            dispatcher=Dispatcher(show),
        )

    def on_show_view(self) -> None:
        self.game.soundtrack.player.hush()

    def animate(self, seconds: float) -> None:
        """Nothing moves."""
