"""A card that asks before something is done that cannot be undone."""

from collections.abc import Mapping

from hovercab.art.interface.panels import banner
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.cards.card import Card
from hovercab.ui.window import GameWindow


class Question(Card):
    """Its first choice is the harmless one."""

    def __init__(
        self,
        game: GameWindow,
        show: FlightView,
        question: str,
        choices: list[Choice],
        rows: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(
            game,
            show,
            choices,
            heading=game.language.text(question),
            note=game.language.text(f"{question}_note"),
            rows=rows or {},
            shortcuts={Action.BACK: choices[0][1]},
        )

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        screen.put(banner(""), 0, 0)  # the shift behind it has nothing to do with it
