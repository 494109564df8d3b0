"""The cards at a career's end, whether it went well or badly."""

from random import Random

from components.effects import Cue
from components.units import SCREEN_WIDTH
from hovercab.play.career import Career
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.dispatcher import ENDING, Dispatcher
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.cards.card import Card
from hovercab.ui.window import GameWindow

FIREWORKS_A_SECOND = 4


class GameOver(Card):
    """The card after the last cab is lost."""

    comes_unasked = True

    def __init__(
        self, game: GameWindow, show: FlightView, career: Career, choices: list[Choice]
    ) -> None:
        words = game.language
        rows = {
            "shifts_cleared": words.text("count", done=career.index, total=len(career.shifts)),
            "total": words.money(show.flight.savings.cents),
        }
        super().__init__(
            game,
            show,
            choices,
            heading=words.text("game_over"),
            note=words.text("new_cabs" if show.campaign.continues else "out_of_cabs"),
            rows=rows,
            shortcuts={Action.BACK: choices[-1][1]},
        )

    def on_show_view(self) -> None:
        self.game.soundtrack.player.music(None)


class Ending(Card):
    """The card after a career's last shift, with fireworks."""

    def __init__(
        self, game: GameWindow, show: FlightView, career: Career, choices: list[Choice]
    ) -> None:
        words, savings = show.now.language, show.flight.savings
        rows = {
            "shifts_cleared": str(len(career.shifts)),
            "spare_cabs": str(savings.spares),
            "total": words.money(savings.cents),
        }
        super().__init__(
            game,
            show,
            choices,
            heading=words.text("ending"),
            note=words.text("ending_note"),
            rows=rows,
            shortcuts={Action.BACK: choices[-1][1]},
            dispatcher=Dispatcher(show, ENDING),
        )
        self._chance = Random(0)
        self._fuse = 0.0

    def on_show_view(self) -> None:
        super().on_show_view()
        self.game.soundtrack.title()

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._fuse -= seconds
        if self._fuse <= 0:
            chance, self._fuse = self._chance, 1 / FIREWORKS_A_SECOND
            x = SCREEN_WIDTH / 2 + chance.choice((-1, 1)) * chance.uniform(160, 280)
            x, y = self.show.now.view.to_field(x, chance.uniform(70, 240))
            variant = chance.choice(("", "cool", "rose"))
            self.show.react(Cue(name="Firework", variant=variant, x=x, y=y))
