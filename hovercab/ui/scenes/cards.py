"""The cards before and within a shift, and at a career's end."""

from collections.abc import Mapping
from random import Random

from components.effects import Cue
from components.units import SCREEN_WIDTH, nearest
from hovercab.art.sprites.panels import banner
from hovercab.play.career import Career
from hovercab.ui.controls.actions import Action
from hovercab.ui.dispatch import ENDING, Dispatch
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Deed
from hovercab.ui.scenes.card import Card
from hovercab.ui.show.show import Show
from hovercab.ui.window import GameWindow

FIREWORKS_A_SECOND = 4


class Briefing(Card):
    def __init__(self, game: GameWindow, show: Show, career: Career, fly: Deed, back: Deed) -> None:
        words, shift = game.language, show.flight.shift
        rows = {"passengers": str(len(shift.trips))}
        if wind := sum(shift.wind[:2]) or shift.wind[0]:
            rows["wind"] = words.text("wind_left" if wind < 0 else "wind_right")
        if shift.gravity != 1:
            rows["gravity"] = words.text("per_cent", number=nearest(100 * shift.gravity))
        rows["spare_cabs"] = str(show.flight.savings.spares)
        note = words.text("shift_of", number=career.index + 1, total=len(career.shifts))
        choices, shortcuts = [("fly", fly)], {Action.BACK: back}
        super().__init__(game, show, show.title, note, rows, choices, shortcuts, Dispatch(show))


class Question(Card):
    """Its first choice is the harmless one."""

    def __init__(
        self,
        game: GameWindow,
        show: Show,
        question: str,
        choices: list[Choice],
        rows: Mapping[str, str] | None = None,
    ) -> None:
        heading, note = game.language.text(question), game.language.text(f"{question}_note")
        super().__init__(
            game, show, heading, note, rows or {}, choices, {Action.BACK: choices[0][1]}
        )

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        screen.put(banner(""), 0, 0)  # the shift behind it has nothing to do with it


class Pause(Card):
    makes_way = True

    def __init__(
        self, game: GameWindow, show: Show, choices: list[Choice], resume: Deed, restart: Deed
    ) -> None:
        shortcuts = {Action.PAUSE: resume, Action.BACK: resume, Action.RESTART: restart}
        heading = game.language.text("paused")
        super().__init__(game, show, heading, show.title, {}, choices, shortcuts, Dispatch(show))

    def on_show_view(self) -> None:
        self.game.soundtrack.player.hush()

    def animate(self, seconds: float) -> None:
        """Nothing moves."""


class GameOver(Card):
    comes_unasked = True

    def __init__(self, game: GameWindow, show: Show, career: Career, choices: list[Choice]) -> None:
        words = game.language
        rows = {
            "shifts_cleared": words.text("count", done=career.index, total=len(career.shifts)),
            "total": words.money(show.flight.savings.cents),
        }
        heading, note = words.text("game_over"), words.text("out_of_cabs")
        super().__init__(game, show, heading, note, rows, choices, {Action.BACK: choices[-1][1]})

    def on_show_view(self) -> None:
        self.game.soundtrack.player.music(None)


class Ending(Card):
    def __init__(self, game: GameWindow, show: Show, career: Career, choices: list[Choice]) -> None:
        words, savings = show.now.language, show.flight.savings
        rows = {
            "shifts_cleared": str(len(career.shifts)),
            "spare_cabs": str(savings.spares),
            "total": words.money(savings.cents),
        }
        heading, note = words.text("ending"), words.text("ending_note")
        shortcuts, dispatch = {Action.BACK: choices[-1][1]}, Dispatch(show, ENDING)
        super().__init__(game, show, heading, note, rows, choices, shortcuts, dispatch)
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
