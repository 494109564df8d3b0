"""The logo and the first menu, with the ace flying behind them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import sin
from typing import TYPE_CHECKING

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import keys, panels
from hovercab.art.interface.logo import logo
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Menu, column, dial, row
from hovercab.ui.warm_up import warm_up
from hovercab.ui.window import GameWindow, Scene

if TYPE_CHECKING:
    from hovercab.render.flight_view import FlightView
    from hovercab.ui.scenes.demo import Demo

KEY_HELP = {
    "action_up": (Action.UP,),
    "steer": (Action.LEFT, Action.RIGHT),
    "action_down": (Action.DOWN,),
    "action_gear": (Action.GEAR,),
    "action_pause": (Action.PAUSE,),
    "action_restart": (Action.RESTART,),
    "action_full_screen": (Action.FULL_SCREEN,),
}
# The rows below the first button and its campaign: y, a button's width and height, and the names.
ROWS = (
    (224, 116, 23, ("shifts", "rush", "long_night", "daily", "several_players")),
    (250, 100, 18, ("new_career", "my_shifts", "editor", "scores", "replays")),
    (272, 100, 18, ("badges", "mods", "settings", "help", "quit")),
)


class Title(Scene):
    """The first scene. `choices` gives its menu, anew whenever it is shown.

    The first choice is the large button. The others have their places in `ROWS`, by name.
    The menu works from the first frame, and the demo and the music follow when they are ready.
    """

    def __init__(self, game: GameWindow, choices: Callable[[], Sequence[Choice]]) -> None:
        super().__init__(game)
        self._choices = choices
        self._lay_out()
        self._demo: Demo | None = None
        self._is_seen = False

    @property
    def demo(self) -> FlightView:
        """The flight behind it, which its pages show too."""
        return self._begun_demo().view

    def on_show_view(self) -> None:
        if self._demo:
            self.game.soundtrack.title()
            self.demo.translate(self.game.language)
        self._lay_out(self.menu.chosen.name)

    def files_dropped(self) -> None:
        self._lay_out(self.menu.chosen.name)

    def advance(self, seconds: float) -> None:
        if (self._is_seen and warm_up(self.game.library)) or self._demo:
            self._begun_demo().advance(seconds)

    def draw(self, screen: Screen) -> None:
        game, self._is_seen, seconds = self.game, True, 0.0
        if self._demo:
            self._demo.draw(screen)
            seconds = self._demo.seconds
        screen.put(panels.banner(game.language.text("tagline")), 0, 0)
        screen.put(logo(), SCREEN_WIDTH / 2, 100 + 2.5 * sin(seconds * 1.6))
        self.menu.draw(screen)
        screen.put(keys.key_chart(key_help(game)), 0, SCREEN_HEIGHT)

    def act(self, action: Action) -> bool:
        return self.menu.act(action)

    def point(self, place: Point, pressed: bool) -> None:
        self.menu.point(place, pressed)

    def _begun_demo(self) -> Demo:
        if self._demo is None:
            from hovercab.ui.scenes.demo import Demo

            self.game.soundtrack.title()
            self._demo = Demo(self.game)
        return self._demo

    def _lay_out(self, chosen: str = "") -> None:
        game = self.game
        choices = self._choices()
        middle = SCREEN_WIDTH / 2
        reading = game.campaign.title(game.language_for(game.campaign)), None
        items = column(game, choices[:1], (middle, 157), 190)
        items.append(dial(game, "campaign", (middle, 194), 190, lambda: reading, self._turn))
        offered = dict(choices)
        for y, width, height, names in ROWS:
            items += row(
                game, [(it, offered[it]) for it in names if it in offered], y, width, height
            )
        self.menu = Menu(game, items, grid=True)
        self.menu.index = next((n for n, item in enumerate(items) if item.name == chosen), 0)

    def _turn(self, by: int, _come_round: bool) -> None:
        campaigns = [it for it in self.game.registry.campaigns() if it.has_career]
        index = next((n for n, it in enumerate(campaigns) if it.key == self.game.campaign.key), 0)
        self.game.choose_campaign(campaigns[(index + by) % len(campaigns)])
        self._lay_out("campaign")


def key_help(game: GameWindow) -> keys.Entries:
    return tuple(
        (game.language.text(caption), tuple(map(game.key_for, actions)))
        for caption, actions in KEY_HELP.items()
    )
