"""Entering a name for the high scores: by typing, or letter by letter from a board."""

from collections.abc import Callable
from functools import partial

from arcade import key

from components.units import SCREEN_WIDTH
from hovercab.art.interface.widgets import chip, stripe
from hovercab.art.lettering import CENTRE, label
from hovercab.art.style import INK, MUTED, WHITE, YELLOW
from hovercab.render.flight_view import FlightView
from hovercab.store.records import LONGEST_NAME, Score
from hovercab.ui.controls.actions import IN_MENUS, Action, Signal
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Item, Menu, row
from hovercab.ui.scenes.page import Page
from hovercab.ui.window import GameWindow

BOARD = "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-. "
TOP, PITCH = 218.0, 32.0


class NameEntry(Page):
    """The page on which a high score gets its player's name."""

    heading = "new_score"

    def __init__(
        self, game: GameWindow, backdrop: FlightView, score: Score, sign: Callable[[str], None]
    ) -> None:
        super().__init__(game, backdrop, lambda: sign(self.name.strip()))
        self.name, self._cents = score.name, score.cents
        self._offered = True  # the last name used, which the first letter replaces
        letters = [
            self._letter(letter, SCREEN_WIDTH / 2 + (n - len(line) // 2) * PITCH, TOP + y * PITCH)
            for y, line in enumerate(BOARD)
            for n, letter in enumerate(line)
        ]
        buttons = row(game, [("done", self.back), ("erase", self._erase)], 330, 150)
        self.menu = Menu(game, buttons + letters, grid=True)

    def draw_contents(self, screen: Screen) -> None:
        words, middle = self.game.language, SCREEN_WIDTH / 2
        screen.put(label(words.money(self._cents), 28, YELLOW), middle, 90)
        screen.put(label(words.text("your_name"), 10, MUTED, CENTRE, 400), middle, 128)
        screen.put(stripe(300, 38, INK), middle, 162)
        colour = MUTED if self._offered else WHITE
        screen.put(label(f"{self.name}_", 22, colour, CENTRE, 290), middle, 162)

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        """Keys write here, whatever they are bound to."""
        if signal == "b":
            self._erase()
        return signal == "b" or (isinstance(signal, int) and signal not in IN_MENUS)

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._write(text)
            self.menu.index = 0  # Enter now means done

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self._erase()

    def _letter(self, letter: str, x: float, y: float) -> Item:
        picture = partial(chip, letter.replace(" ", "_"), width=PITCH - 4, height=PITCH - 4)
        return Item(letter, (x, y), (PITCH, PITCH), picture, partial(self._write, letter))

    def _write(self, text: str) -> None:
        self.name = (text if self._offered else self.name + text).lstrip()[:LONGEST_NAME]
        self._offered = False

    def _erase(self) -> None:
        self.name, self._offered = self.name[:-1], False
