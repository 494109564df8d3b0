"""The pause."""

from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.dispatcher import Dispatcher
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
