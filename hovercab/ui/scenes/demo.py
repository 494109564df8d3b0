"""The ace's flights, behind the title."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from components.flight import Controls
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.replay.file import load_replay
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.window import GameWindow

FIRST_SHOWN = 2  # the shifts before it are plain, for learning
FADE = 0.5  # seconds. Until it is over, nothing is done for the next shift.
LONGEST_FRAME = 0.04  # its first frame takes longer, and the fade must not leap


class Demo:
    """Flies the base game's shifts in turn. The first fades in once its scenery is painted."""

    def __init__(self, game: GameWindow) -> None:
        self._game = game
        paths = game.registry.base.shifts
        self._paths = cycle(paths[FIRST_SHOWN:] + paths[:FIRST_SHOWN])
        self._coming: Shift | None = None  # it is read, and painted, while another is flown
        self._is_painted = False
        self.seconds = 0.0  # for which it has been seen
        self._stage(game.library.load(next(self._paths)))

    def advance(self, seconds: float) -> None:
        if not self._is_painted:
            return
        self.seconds += min(seconds, LONGEST_FRAME)
        if self._coming is None and self.seconds > FADE:
            self._coming = self._game.library.load(next(self._paths))
        elif self._coming and self.view.flight.ended:
            self._stage(self._coming)
            self._coming = None
        self.view.advance(seconds, lambda: next(self._script, Controls()))

    def draw(self, screen: Screen) -> None:
        if not self._is_painted:
            self._is_painted = screen.prepare(self.view.now.shift)
            return
        self.view.draw_field(screen, min(self.seconds / FADE, 1.0))
        if self._coming:
            screen.prepare(self._coming)

    def _stage(self, shift: Shift) -> None:
        base = self._game.registry.base
        replay = base.shipped_replay(Path(shift.file))
        self._script: Iterator[Controls] = iter(load_replay(replay).controls() if replay else ())
        self.view = FlightView(Flight(shift), base, self._game.language)
