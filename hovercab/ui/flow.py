"""Which scene follows which."""

from hovercab.play.career import Career
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.cards import Briefing, Ending, GameOver, Pause, Results
from hovercab.ui.scenes.play import Play, Takings
from hovercab.ui.scenes.title import Title
from hovercab.ui.show.show import Show
from hovercab.ui.window import GameWindow


def show_title(game: GameWindow) -> None:
    def start() -> None:
        shifts = [game.library.load(path) for path in game.library.campaigns[0].shifts]
        CareerFlow(game, Career(shifts, game.library.cab)).brief()

    game.show(Title(game, [("start", start), ("quit", game.leave)]))


class CareerFlow:
    """Briefing, play and results, shift after shift, until the ending or the last cab."""

    def __init__(self, game: GameWindow, career: Career) -> None:
        self.game, self.career = game, career
        self._stage()

    @property
    def way_out(self) -> Choice:
        return "to_title", lambda: show_title(self.game)

    def brief(self) -> None:
        self.game.show(Briefing(self.game, self.play.show, self.career, self.fly, self.way_out[1]))

    def fly(self) -> None:
        self.game.show(self.play)

    def pause(self) -> None:
        self.game.show(Pause(self.game, self.play.show, self.fly, self.restart, self.way_out))

    def restart(self) -> None:
        if self.career.restart():
            self._stage()
        self.fly()

    def choices_after_clearing(self) -> list[Choice]:
        last = self.career.on_last_shift
        onward = ("finish", self._finish) if last else ("next", self._next_shift)
        return [onward, ("again", self.restart)]

    def choices_after_losing(self) -> list[Choice]:
        return [("new_career", self._start_over), self.way_out]

    def _stage(self) -> None:
        game = self.game
        show = Show(self.career.flight, game.library, game.language)
        self.play = Play(game, show, pause=self.pause, restart=self.restart, end=self._end)
        game.soundtrack.begin(show)

    def _end(self, takings: Takings) -> None:
        game, show = self.game, self.play.show
        if show.flight.phase == "cleared":
            game.show(Results(game, show, takings, self.choices_after_clearing(), self.restart))
        else:
            game.show(GameOver(game, show, self.career, self.choices_after_losing()))

    def _next_shift(self) -> None:
        self.career.next_shift()
        self._stage()
        self.brief()

    def _start_over(self) -> None:
        CareerFlow(self.game, Career(self.career.shifts, self.career.craft)).brief()

    def _finish(self) -> None:
        self.game.show(Ending(self.game, self.play.show, self.career, self.way_out))
