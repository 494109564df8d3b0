"""The logo and the first menu, with the pilot flying behind them."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import sin

from components.flight import Controls
from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.sprites import keys, panels
from hovercab.art.sprites.logo import logo
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.ui.actions import Action
from hovercab.ui.demo import Rehearsal
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Menu
from hovercab.ui.show.show import Show
from hovercab.ui.window import GameWindow, Scene

FIRST_SHOWN = 2  # the shifts before it are plain, for learning
KEY_HELP = {
    "help_lift": (Action.UP,),
    "help_steer": (Action.LEFT, Action.RIGHT),
    "help_dive": (Action.DOWN,),
    "help_gear": (Action.GEAR,),
    "help_pause": (Action.PAUSE,),
    "help_restart": (Action.RESTART,),
    "help_full_screen": (Action.FULL_SCREEN,),
}


class Title(Scene):
    def __init__(self, game: GameWindow, choices: Sequence[Choice]) -> None:
        super().__init__(game)
        self.menu = Menu(game, choices, (SCREEN_WIDTH / 2, 160), width=150)
        paths = game.library.shift_paths
        self._paths = cycle(paths[FIRST_SHOWN:] + paths[:FIRST_SHOWN])
        self._rehearsal = self._rehearse_next()
        self._script: Iterator[Controls] | None = None
        self._seconds = 0.0
        self.demo = self._stage(self._rehearsal.shift)

    def on_show_view(self) -> None:
        self.game.soundtrack.title()

    def on_hide_view(self) -> None:
        self._rehearsal.cancel()

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        if self._script is None and (controls := self._rehearsal.controls()) is not None:
            if self.demo.flight.steps:
                self.demo = self._stage(self._rehearsal.shift)
            self._script, self._rehearsal = iter(controls), self._rehearse_next()
        self.demo.advance(seconds, self._next_controls if self._script else None)

    def draw(self, screen: Screen) -> None:
        game = self.game
        self.demo.draw_field(screen)
        screen.put(panels.banner(game.language.text("tagline")), 0, 0)
        screen.put(logo(), SCREEN_WIDTH / 2, 100 + 2.5 * sin(self._seconds * 1.6))
        self.menu.draw(screen)
        entries = tuple(
            (game.language.text(caption), tuple(map(game.key_for, actions)))
            for caption, actions in KEY_HELP.items()
        )
        screen.put(keys.key_chart(entries), 0, SCREEN_HEIGHT)

    def act(self, action: Action) -> bool:
        return self.menu.act(action)

    def point(self, place: Point, pressed: bool) -> None:
        self.menu.point(place, pressed)

    def _next_controls(self) -> Controls:
        if self._script and (controls := next(self._script, None)):
            return controls
        self._script = None
        return Controls()

    def _rehearse_next(self) -> Rehearsal:
        return Rehearsal(self.game.library.load(next(self._paths)), self.game.library.cab)

    def _stage(self, shift: Shift) -> Show:
        library = self.game.library
        return Show(Flight(shift, library.cab), library, self.game.language)
