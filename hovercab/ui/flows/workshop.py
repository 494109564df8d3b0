"""One shift, flown again whenever its file is saved."""

from pathlib import Path

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.sprites.panels import report
from hovercab.loading.mistakes import ContentError, Mistake
from hovercab.loading.shifts.description import Shift
from hovercab.play.career import Career
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.flows.flying import Flying
from hovercab.ui.scenes.cards import GameOver, Results
from hovercab.ui.window import GameWindow

LOOK_EVERY = 0.15  # seconds
MOST_MISTAKES_SHOWN = 3


class Workshop(Flying):
    """It is an overlay too, so it sees a save while the game is paused behind an editor."""

    def __init__(self, game: GameWindow, shift: Shift) -> None:
        super().__init__(game, Career([shift], game.library.cab), ("quit", game.leave))
        self.mistakes: list[Mistake] = []
        self._path = Path(shift.file)
        self._loaded = self._seen = self._stamp()
        self._wait = LOOK_EVERY
        game.overlays.append(self)

    def restart(self) -> None:
        self._begin(self.career.shifts[0])

    def end(self) -> None:
        game, choices = self.game, [("again", self.restart), self.way_out]
        if self.career.flight.phase == "cleared":
            game.show(Results(game, self.play, False, choices, self.restart))
        else:
            game.show(GameOver(game, self.play.show, self.career, choices))

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            before, self._seen, self._wait = self._seen, self._stamp(), LOOK_EVERY
            # Seen the same twice: an editor may empty or remove a file on its way to saving it.
            if before == self._seen != self._loaded:
                self._loaded = self._seen
                self._reload()

    def draw(self, screen: Screen) -> None:
        if self.mistakes:
            words, shown = self.game.language, self.mistakes[:MOST_MISTAKES_SHOWN]
            lines = [
                str(Mistake(file=self._path.name, line=m.line, message=m.message)) for m in shown
            ]
            if more := len(self.mistakes) - len(shown):
                lines.append(words.text("more_mistakes", count=more))
            picture = report(words.text("mistakes"), tuple(lines))
            screen.put(picture, SCREEN_WIDTH / 2, SCREEN_HEIGHT - 6)

    def _reload(self) -> None:
        try:
            shift = self.game.library.load(self._path)
        except ContentError as error:
            self.mistakes = error.mistakes
        else:
            self.mistakes = []
            self._begin(shift)

    def _begin(self, shift: Shift) -> None:
        self.career = Career([shift], self.career.craft)
        self.stage()
        self.fly()

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino
