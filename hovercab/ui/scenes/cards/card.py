"""A card over the dimmed field: a heading, some figures, and a menu."""

from collections.abc import Mapping, Sequence

from components.flight import Body
from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.interface.panels import BUTTON_PITCH, CARD_WIDTH, HEAD_HEIGHT, ROW_HEIGHT, card
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import JETS, Action, Signal
from hovercab.ui.dispatcher import Dispatcher
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Choice, Menu, column
from hovercab.ui.window import GameWindow, Scene
from systems.shared.boxes import middle

MARGIN = 9.0
DISPATCHERS_ROOM = 60.0
BERTH = 30.0  # between the cab's middle and a card that makes way
RISE = 14.0  # as it arrives
ARRIVING_SECONDS = 0.18
DIMMED = 0.55
STEERING_SECONDS = 0.5  # for so long, a card that cuts a flight short ignores the jets' keys


class Card(Scene):
    """The base of the small menus over a flight.

    `rows` has figures by the keys of their names. `shortcuts` work beside the menu.
    `room` is left above the menu, for what a card draws itself.
    """

    comes_unasked = False  # while the player is still steering
    makes_way = False  # for the cab

    def __init__(
        self,
        game: GameWindow,
        show: FlightView,
        choices: Sequence[Choice],
        *,
        heading: str,
        note: str,
        rows: Mapping[str, str],
        shortcuts: Mapping[Action, Callback],
        dispatcher: Dispatcher | None = None,
        room: float = 0.0,
    ) -> None:
        super().__init__(game)
        self.show = show
        self.rows = rows
        self._shortcuts = shortcuts
        self.age = 0.0
        above_menu = HEAD_HEIGHT + len(rows) * ROW_HEIGHT + (MARGIN if rows else 2) + room
        height = above_menu + len(choices) * BUTTON_PITCH + MARGIN
        named = tuple((game.language.text(key), value) for key, value in rows.items())
        self._picture = card(heading, note, named, height)
        self._dispatcher, self._height = dispatcher, height
        below = DISPATCHERS_ROOM if dispatcher and dispatcher.line else 0
        self.top = (TOP + SCREEN_HEIGHT - height - below) / 2
        self.x = SCREEN_WIDTH / 2
        cab, _ = show.now.view.to_screen(middle(show.flight.world.get(show.flight.craft, Body)), 0)
        if self.makes_way and abs(cab - self.x) < CARD_WIDTH / 2 + BERTH:
            self.x += (self.x - CARD_WIDTH / 2 - MARGIN) * (1 if cab < self.x else -1)
        self.menu = Menu(game, column(game, choices, (self.x, self.top + above_menu), 220))

    @property
    def arrived(self) -> float:
        """From 0 to 1, as it comes in."""
        return 1 - (1 - min(1.0, self.age / ARRIVING_SECONDS)) ** 2

    def on_show_view(self) -> None:
        if self._dispatcher:
            self._dispatcher.speak(self.game.soundtrack)

    def advance(self, seconds: float) -> None:
        self.age += seconds
        self.animate(seconds)

    def animate(self, seconds: float) -> None:
        """What goes on behind the card: the weather, but not the flight."""
        self.show.advance(seconds, None)

    def draw(self, screen: Screen) -> None:
        away = 1 - self.arrived
        self.show.draw_dimmed(screen, DIMMED + (1 - DIMMED) * away)
        screen.put(self._picture, self.x, self.top + RISE * away, alpha=1 - away)
        self.menu.draw(screen, RISE * away, alpha=1 - away)
        if self._dispatcher:
            self._dispatcher.draw(screen, self.top + self._height + MARGIN, 11, self.arrived)

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        return (
            self.comes_unasked and self.age < STEERING_SECONDS and not set(JETS).isdisjoint(bound)
        )

    def act(self, action: Action) -> bool:
        if deed := self._shortcuts.get(action):
            deed()
        return deed is not None or self.menu.act(action)

    def point(self, place: Point, pressed: bool) -> None:
        self.menu.point(place, pressed)


class StillCard(Card):
    """The base of the cards that hold a flight still and silent, and leave its cab in sight."""

    makes_way = True

    def on_show_view(self) -> None:
        self.game.soundtrack.player.hush()

    def animate(self, seconds: float) -> None:
        """Nothing moves."""
