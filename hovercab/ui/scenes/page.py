"""A page of the menus, over a dimmed shift."""

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.panels import banner
from hovercab.art.interface.widgets import page
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Menu
from hovercab.ui.window import GameWindow, Scene

DIMMED = 0.5
LEFT_EDGE, RIGHT_EDGE, BUTTONS_Y = 48.0, SCREEN_WIDTH - 48.0, 369.0


class Page(Scene):
    """The base of the full-screen menus: a heading, contents and a menu, over a dimmed shift."""

    deaf_until_seen = True
    heading: str  # the key of its text
    menu: Menu

    def __init__(self, game: GameWindow, backdrop: FlightView, back: Callback) -> None:
        super().__init__(game)
        self.backdrop, self.back = backdrop, back

    def draw(self, screen: Screen) -> None:
        self.backdrop.draw_field(screen, DIMMED)
        screen.put(banner(""), 0, 0)
        screen.put(page(self.game.language.text(self.heading)), SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2)
        self.draw_contents(screen)
        self.menu.draw(screen)

    def draw_contents(self, screen: Screen) -> None:
        """All that is on the page but its menu."""

    def act(self, action: Action) -> bool:
        if action is Action.BACK:
            self.back()
            return True
        return self.menu.act(action)

    def point(self, place: Point, pressed: bool) -> None:
        self.menu.point(place, pressed)
