"""Cards that ask before something is done that cannot be undone."""

from collections.abc import Mapping

from hovercab.art.interface.panels import banner
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.cards.card import Card, StillCard
from hovercab.ui.scenes.play import Play
from hovercab.ui.window import GameWindow


class Question(Card):
    """A question in the menus, over any shift as a backdrop. Its first choice is harmless."""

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


class FlightQuestion(StillCard):
    """Asks before a flight is given up. If it is to be restarted, the same key again does so."""

    comes_unasked = True

    def __init__(self, game: GameWindow, play: Play, back: Choice, give_up: Choice) -> None:
        words, show = game.language, play.show
        rows = {
            "time": words.exact_duration(show.flight.steps),
            "fares": words.money(play.takings.fares),
            "tips": words.money(play.takings.tips),
        }
        shortcuts = dict.fromkeys((Action.BACK, Action.PAUSE), back[1])
        if give_up[0] == "restart":
            shortcuts[Action.RESTART] = give_up[1]
        super().__init__(
            game,
            show,
            [back, give_up],
            heading=words.text("give_up"),
            note=words.text(f"give_up_{give_up[0]}", key=game.key_for(Action.RESTART)),
            rows=rows,
            shortcuts=shortcuts,
        )
