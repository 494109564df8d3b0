"""The ace's flights, behind the title."""

from collections.abc import Iterator
from itertools import cycle

from components.flight import Controls
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.replay.file import load_replay
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.window import GameWindow

FIRST_SHOWN = 2  # the shifts before it are plain, for learning
FADE = 0.5  # seconds
LONGEST_FRAME = 0.04  # a shift's first frame takes longer, and the fade must not leap


class Demo:
    """Flies the base game's shifts in turn. Each is painted in the dark, and then fades in."""

    def __init__(self, game: GameWindow) -> None:
        self._game = game
        paths = game.registry.base.shifts
        self._paths = cycle(paths[FIRST_SHOWN:] + paths[:FIRST_SHOWN])
        self._is_painted, self._brightness = False, 0.0
        self.seconds = 0.0  # for which it has been seen
        self._stage_next()

    def advance(self, seconds: float) -> None:
        if not self._is_painted:
            return
        self.view.advance(seconds, lambda: next(self._script, Controls()))
        seconds, has_ended = min(seconds, LONGEST_FRAME), self.view.flight.ended
        self.seconds += seconds
        self._brightness = min(self._brightness + seconds / (-FADE if has_ended else FADE), 1.0)
        if has_ended and self._brightness <= 0:
            self._stage_next()

    def draw(self, screen: Screen) -> None:
        if self._is_painted:
            self.view.draw_field(screen, self._brightness)
        else:
            self._is_painted = screen.prepare(self.view.now.shift)

    def _stage_next(self) -> None:
        game, path = self._game, next(self._paths)
        replay = game.registry.base.shipped_replay(path)
        self._script: Iterator[Controls] = iter(load_replay(replay).controls() if replay else ())
        self.view = FlightView(Flight(game.library.load(path)), game.registry.base, game.language)
        game.surface.drop_scenery()
        self._is_painted, self._brightness = False, 0.0
