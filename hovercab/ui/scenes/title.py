"""The logo and the first menu, with the ace flying behind them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from math import sin
from pathlib import Path

from components.flight import Controls
from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import keys, panels
from hovercab.art.interface.logo import logo
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.replay.file import load_replay
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Menu, column, dial, row
from hovercab.ui.scenes.pages.help import key_help
from hovercab.ui.window import GameWindow, Scene

FIRST_SHOWN = 2  # the shifts before it are plain, for learning
SETTLED = 0.5  # seconds, before which nothing is done for the next shift
# The rows below the first button and its campaign: y, a button's width and height, and the names.
ROWS = (
    (224, 116, 23, ("shifts", "rush", "long_night", "daily", "several_players")),
    (250, 100, 18, ("new_career", "my_shifts", "editor", "scores", "replays")),
    (272, 100, 18, ("badges", "mods", "settings", "help", "quit")),
)


class Title(Scene):
    """The first scene. `choices` gives its menu, anew whenever it is shown.

    The first choice is the large button. The others have their places in `ROWS`, by name.
    """

    def __init__(self, game: GameWindow, choices: Callable[[], Sequence[Choice]]) -> None:
        super().__init__(game)
        self._choices = choices
        self._lay_out()
        paths = game.registry.base.shifts
        self._paths = cycle(paths[FIRST_SHOWN:] + paths[:FIRST_SHOWN])
        self._coming: Shift | None = None  # it is read, and painted, while another is flown
        self._seconds = 0.0
        self._stage(game.library.load(next(self._paths)))

    def on_show_view(self) -> None:
        self.game.soundtrack.title()
        self.demo.translate(self.game.language)
        self._lay_out(self.menu.chosen.name)

    def files_dropped(self) -> None:
        self._lay_out(self.menu.chosen.name)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        if self._coming is None and self._seconds > SETTLED:
            self._coming = self.game.library.load(next(self._paths))
        elif self._coming and self.demo.flight.ended:
            self._stage(self._coming)
            self._coming = None
        self.demo.advance(seconds, lambda: next(self._script, Controls()))

    def draw(self, screen: Screen) -> None:
        game = self.game
        self.demo.draw_field(screen)
        if self._coming:
            screen.prepare(self._coming)
        screen.put(panels.banner(game.language.text("tagline")), 0, 0)
        screen.put(logo(), SCREEN_WIDTH / 2, 100 + 2.5 * sin(self._seconds * 1.6))
        self.menu.draw(screen)
        screen.put(keys.key_chart(key_help(game)), 0, SCREEN_HEIGHT)

    def act(self, action: Action) -> bool:
        return self.menu.act(action)

    def point(self, place: Point, pressed: bool) -> None:
        self.menu.point(place, pressed)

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

    def _stage(self, shift: Shift) -> None:
        base = self.game.registry.base
        replay = base.shipped_replay(Path(shift.file))
        self._script: Iterator[Controls] = iter(load_replay(replay).controls() if replay else ())
        self.demo = FlightView(Flight(shift), base, self.game.language)
