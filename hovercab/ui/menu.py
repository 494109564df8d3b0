"""Things to choose from, by keys, gamepad or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from components.shapes import Point
from components.units import SCREEN_WIDTH
from hovercab.art.interface.panels import BUTTON_PITCH, button
from hovercab.art.interface.widgets import OPTION_HEIGHT, OPTION_VALUE_WIDTH, chip, option
from hovercab.art.sprite import Sprite
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.window import GameWindow

Callback: TypeAlias = Callable[[], None]  # what a choice does
Choice: TypeAlias = tuple[str, Callback]  # the key of its text, and what it does

WAYS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


@dataclass(frozen=True)
class Item:
    """One button or dial of a menu. Its picture is asked for in every frame."""

    name: str
    middle: Point
    size: Point
    picture: Callable[[bool], Sprite]  # given whether it is the chosen one
    choose: Callback
    adjust: Callable[[int], None] | None = None  # by -1 or 1, for left and right


class Menu:
    """Items, of which one is chosen. Directions go by their order; in a `grid`, by places."""

    def __init__(self, game: GameWindow, items: Sequence[Item], *, grid: bool = False) -> None:
        self._game = game
        self.items = items
        self._grid = grid
        self.index = 0

    @property
    def chosen(self) -> Item:
        return self.items[self.index]

    def act(self, action: Action) -> bool:
        """Say whether it was one of a menu's."""
        if action is Action.CONFIRM:
            self.chosen.choose()
            self._game.soundtrack.menu_chosen()  # last, since a new scene may hush all sound
        elif way := WAYS.get(action):
            if way[0] and self.chosen.adjust:
                self.chosen.adjust(way[0])
                self._game.soundtrack.menu_moved()
            else:
                following = (self.index + sum(way)) % len(self.items)
                self._move(self._neighbour(*way) if self._grid else following)
        # A gamepad's Back is also a jet, and must not go on to move the choice.
        return action in (*WAYS, Action.CONFIRM, Action.BACK)

    def point(self, place: Point, pressed: bool) -> None:
        for index, item in enumerate(self.items):
            x, y = place[0] - item.middle[0], place[1] - item.middle[1]
            if abs(x) <= item.size[0] / 2 and abs(y) <= item.size[1] / 2:
                self._move(index)
                into_value = 1 - (item.size[0] / 2 - x) / OPTION_VALUE_WIDTH
                if pressed and item.adjust and into_value > 0:
                    self.act(Action.LEFT if into_value < 0.5 else Action.RIGHT)
                elif pressed:
                    self.act(Action.CONFIRM)
                return

    def draw(self, screen: Screen, lowered: float = 0.0, alpha: float = 1.0) -> None:
        for index, item in enumerate(self.items):
            x, y = item.middle
            screen.put(item.picture(index == self.index), x, y + lowered, alpha=alpha)

    def _move(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._game.soundtrack.menu_moved()

    def _neighbour(self, dx: int, dy: int) -> int:
        """In the next row up or down, or along this one. Past the end, it comes round again."""
        x, y = self.chosen.middle

        def distance(index: int) -> tuple[float, float]:
            across, down = self.items[index].middle[0] - x, self.items[index].middle[1] - y
            ahead = (across * dx + down * dy) % SCREEN_WIDTH or SCREEN_WIDTH
            return (abs(down), ahead) if dx else (ahead, abs(across))

        return min(range(len(self.items)), key=distance)


def column(
    game: GameWindow, choices: Sequence[Choice], top: Point, width: float = 200
) -> list[Item]:
    """Large buttons. `top` is the middle of the first one's top."""

    def item(index: int, name: str, deed: Callback) -> Item:
        def picture(chosen: bool) -> Sprite:
            return button(game.language.text(name), chosen, game.key_for(Action.CONFIRM), width)

        middle = top[0], top[1] + (index + 0.5) * BUTTON_PITCH
        return Item(name, middle, (width, BUTTON_PITCH), picture, deed)

    return [item(index, *choice) for index, choice in enumerate(choices)]


def row(
    game: GameWindow, choices: Sequence[Choice], y: float, width: float = 120, height: float = 18
) -> list[Item]:
    """Small buttons, side by side in the middle of the screen."""

    def item(index: int, name: str, deed: Callback) -> Item:
        def picture(chosen: bool) -> Sprite:
            return chip(game.language.text(name), chosen, width, height)

        x = SCREEN_WIDTH / 2 + (index - (len(choices) - 1) / 2) * (width + 5)
        return Item(name, (x, y), (width, height + 2), picture, deed)

    return [item(index, *choice) for index, choice in enumerate(choices)]


def dial(
    game: GameWindow,
    name: str,
    middle: Point,
    width: float,
    reading: Callable[[], tuple[str, float | None]],
    turn: Callable[[int, bool], None],
    caption: str | None = None,
) -> Item:
    """A value, with how full its bar is. `turn` gets -1 or 1, and whether to come round again."""

    def picture(chosen: bool) -> Sprite:
        return option(caption or game.language.text(name), *reading(), chosen, width)

    size = width, OPTION_HEIGHT
    return Item(name, middle, size, picture, lambda: turn(1, True), lambda by: turn(by, False))
