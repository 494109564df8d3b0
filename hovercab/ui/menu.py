"""A column of buttons, for keys and for the mouse."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from components.shapes import Point
from hovercab.art.sprites.panels import BUTTON_PITCH, button
from hovercab.ui.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.window import GameWindow

Deed: TypeAlias = Callable[[], None]
Choice: TypeAlias = tuple[str, Deed]  # the key of its text, and what it does


class Menu:
    """`top` is the middle of the first button's top."""

    def __init__(
        self, game: GameWindow, choices: Sequence[Choice], top: Point, width: float = 200
    ) -> None:
        self._game, self._choices, self._top, self._width = game, choices, top, width
        self.chosen = 0

    def act(self, action: Action) -> bool:
        match action:
            case Action.UP | Action.DOWN:
                self._move(
                    (self.chosen + (1 if action is Action.DOWN else -1)) % len(self._choices)
                )
            case Action.CONFIRM:
                self._choose()
            case _:
                return False
        return True

    def point(self, place: Point, pressed: bool) -> None:
        index = int((place[1] - self._top[1]) // BUTTON_PITCH)
        if abs(place[0] - self._top[0]) <= self._width / 2 and 0 <= index < len(self._choices):
            self._move(index)
            if pressed:
                self._choose()

    def draw(self, screen: Screen, lowered: float = 0.0, alpha: float = 1.0) -> None:
        (x, top), key = self._top, self._game.key_for(Action.CONFIRM)
        for index, (text, _) in enumerate(self._choices):
            picture = button(self._game.language.text(text), index == self.chosen, key, self._width)
            screen.put(picture, x, top + lowered + (index + 0.5) * BUTTON_PITCH, alpha=alpha)

    def _move(self, index: int) -> None:
        if index != self.chosen:
            self.chosen = index
            self._game.soundtrack.menu_moved()

    def _choose(self) -> None:
        self._choices[self.chosen][1]()
        self._game.soundtrack.menu_chosen()  # last, since a new scene may hush all sound
