"""A card over the dimmed field: a heading, some figures, and a menu."""

from collections.abc import Mapping, Sequence

from components.flight import Body
from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.sprites.panels import BUTTON_PITCH, CARD_WIDTH, HEAD_HEIGHT, ROW_HEIGHT, card
from hovercab.ui.controls.actions import JETS, Action, Signal
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Deed, Menu, column
from hovercab.ui.scenes.scene import Scene
from hovercab.ui.show.show import Show
from hovercab.ui.window import GameWindow
from systems.shared.decks import middle

MARGIN = 9.0
BERTH = 30.0
ARRIVING_SECONDS = 0.18
DIMMED = 0.55
STEERING_SECONDS = 0.5  # for so long, a card that cuts a flight short ignores the jets' keys


class Card(Scene):
    """`rows` has the values by the keys of their names; `shortcuts` work beside the menu."""

    comes_unasked = False
    makes_way = False  # for the cab

    def __init__(
        self,
        game: GameWindow,
        show: Show,
        heading: str,
        note: str,
        rows: Mapping[str, str],
        choices: Sequence[Choice],
        shortcuts: Mapping[Action, Deed],
    ) -> None:
        super().__init__(game)
        self.show, self.rows, self._shortcuts, self._age = show, rows, shortcuts, 0.0
        above_menu = HEAD_HEIGHT + len(rows) * ROW_HEIGHT + (MARGIN if rows else 2)
        height = above_menu + len(choices) * BUTTON_PITCH + MARGIN
        named = tuple((game.language.text(key), value) for key, value in rows.items())
        self._picture = card(heading, note, named, height)
        self._top = (TOP + SCREEN_HEIGHT - height) / 2
        self._x, cab = SCREEN_WIDTH / 2, middle(show.flight.world.get(show.flight.craft, Body))
        if self.makes_way and abs(cab - self._x) < CARD_WIDTH / 2 + BERTH:
            self._x += (self._x - CARD_WIDTH / 2 - MARGIN) * (1 if cab < self._x else -1)
        self.menu = Menu(game, column(game, choices, (self._x, self._top + above_menu), 220))

    def advance(self, seconds: float) -> None:
        self._age += seconds
        self.animate(seconds)

    def animate(self, seconds: float) -> None:
        """What goes on behind the card: the weather, but not the flight."""
        self.show.advance(seconds, None)

    def draw(self, screen: Screen) -> None:
        away = (1 - min(1.0, self._age / ARRIVING_SECONDS)) ** 2
        self.show.draw_dimmed(screen, DIMMED + (1 - DIMMED) * away)
        screen.put(self._picture, self._x, self._top + 14 * away, alpha=1 - away)
        self.menu.draw(screen, 14 * away, alpha=1 - away)

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        return (
            self.comes_unasked and self._age < STEERING_SECONDS and not set(JETS).isdisjoint(bound)
        )

    def act(self, action: Action) -> bool:
        if deed := self._shortcuts.get(action):
            deed()
        return deed is not None or self.menu.act(action)

    def point(self, place: Point, pressed: bool) -> None:
        self.menu.point(place, pressed)
