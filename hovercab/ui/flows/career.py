"""Briefing, play and results, shift after shift, until the ending or the last cab."""

from functools import partial
from uuid import uuid4

from msgspec.structs import replace

from components.units import nearest
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.mod import name_of
from hovercab.play.career import FIRST_DAY, Career, Checkpoint
from hovercab.store.records import Score, countable
from hovercab.store.standings import Standings
from hovercab.ui.dispatcher import Dispatcher
from hovercab.ui.flows.clearing import keep_clearing, start_clock
from hovercab.ui.flows.flying import Flying
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.briefing import Briefing
from hovercab.ui.scenes.cards.career_end import Ending, GameOver
from hovercab.ui.scenes.cards.pause import Pause
from hovercab.ui.scenes.credits import Credits
from hovercab.ui.scenes.pages.name_entry import NameEntry
from hovercab.ui.scenes.pages.scores import Scores
from hovercab.ui.scenes.results import Results
from hovercab.ui.window import GameWindow


class CareerFlow(Flying):
    """A career's scenes. It is saved at every turn, so leaving in any way keeps it."""

    wins_badges = True

    def __init__(
        self,
        game: GameWindow,
        campaign: Campaign,
        leave: Callback,
        start: Checkpoint = FIRST_DAY,
        replacing: Checkpoint | None = None,
    ) -> None:
        """Once it is flown, it takes the place of the saved career that it is `replacing`."""
        self._standings = Standings(game.profile, campaign)
        shifts = [campaign.library.load(path) for path in campaign.career]
        super().__init__(game, campaign, Career(shifts, start), ("to_title", self._go_to_title))
        self._leave, self._id = leave, uuid4().hex
        self._saved = replacing
        self._score: Score | None = None

    def brief(self) -> None:
        self.game.show(Briefing(self.game, self.play.show, self.career, self.fly, self._leave))

    def stage(self) -> None:
        super().stage()
        start_clock(self.career.flight, self._standings)

    def fly(self) -> None:
        super().fly()
        self._keep()

    def restart(self) -> None:
        if self.career.restart():
            self.stage()
        self.fly()

    def crashed(self) -> None:
        self._keep()

    def end(self) -> None:
        game, play = self.game, self.play
        self._keep()
        if play.show.flight.phase == "cleared":
            last = self.career.on_last_shift
            onward = ("finish", self._finish) if last else ("next", self._next_shift)
            again = partial(self.after_asking, "restart", self.restart)
            game.show(Results(game, play, keep_clearing(self), [onward, ("again", again)], again))
            for following in self.campaign.career[self.career.index + 1 :][:1]:
                Dispatcher(play.show, name_of(following)).prepare(game.soundtrack)
        else:
            choices = self._offer_to_sign() or [("new_career", self._start_over), self.way_out]
            if self._saved and self.campaign.continues:
                choices = [("continue", self._go_on), *self._offer_to_sign(), self.way_out]
            game.show(GameOver(game, play.show, self.career, choices))

    def _go_to_title(self) -> None:
        if isinstance(self.game.scene, Pause):
            self.after_asking("to_title", self._leave)
        else:  # the flight has ended or failed
            self._leave()

    def _keep(self) -> None:
        """A career that has ended is scored at once, and named later."""
        if self.career.tampered:
            return
        checkpoint = self.career.checkpoint()
        flight = self.career.flight
        if checkpoint is None and flight.savings.cents > 0:
            self._score = Score(
                id=self._id,
                campaign=self._standings.key,
                name=self.game.profile.records.value.last_name,
                cents=nearest(countable(flight.savings.cents)),
                shifts=self.career.index + (flight.phase == "cleared"),
                assisted=self.career.assisted,
            )
            self._standings.keep_score(self._score)
        if checkpoint is None and self.campaign.continues and flight.phase != "cleared":
            checkpoint = Checkpoint(index=self.career.index, assisted=self.career.assisted)
        if checkpoint != self._saved:
            self._standings.keep_career(checkpoint, replacing=self._saved)
            self._saved = checkpoint

    def _offer_to_sign(self) -> list[Choice]:
        """As the only choice, so that a name typed too early leads nowhere else."""
        game, score = self.game, self._score
        if score is None or score not in self._standings.scores():
            return []

        def sign(name: str) -> None:
            self._standings.keep_score(replace(score, name=name))
            game.show(Scores(game, self.play.show, self._leave, score))

        return [("sign", lambda: game.show(NameEntry(game, self.play.show, score, sign)))]

    def _next_shift(self) -> None:
        self.career.next_shift()
        self.stage()
        self.brief()

    def _start_over(self) -> None:
        CareerFlow(self.game, self.campaign, self._leave).brief()

    def _go_on(self) -> None:
        assert self._saved
        CareerFlow(self.game, self.campaign, self._leave, self._saved, self._saved).brief()

    def _finish(self) -> None:
        game, show = self.game, self.play.show
        choices = self._offer_to_sign() or [self.way_out]
        if show.now.language.credits:
            afterwards = choices[0][1]
            choices = [("credits", lambda: game.show(Credits(game, show, afterwards)))]
        game.show(Ending(game, show, self.career, choices))
