"""Briefing, play and results, shift after shift, until the ending or the last cab."""

from uuid import uuid4

from msgspec.structs import replace

from components.units import nearest
from hovercab.loading.campaigns import Campaign
from hovercab.play.career import FIRST_DAY, Career, Checkpoint
from hovercab.store.records import Score
from hovercab.ui.flows.clearing import keep_clearing
from hovercab.ui.flows.flying import Flying
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.briefing import Briefing
from hovercab.ui.scenes.cards.career_end import Ending, GameOver
from hovercab.ui.scenes.pages.name_entry import NameEntry
from hovercab.ui.scenes.pages.scores import Scores
from hovercab.ui.scenes.results import Results
from hovercab.ui.window import GameWindow


class CareerFlow(Flying):
    """It is saved at every turn, so leaving in any way keeps it."""

    def __init__(
        self, game: GameWindow, campaign: Campaign, leave: Callback, start: Checkpoint = FIRST_DAY
    ) -> None:
        shifts = [campaign.library.load(path) for path in campaign.career]
        super().__init__(game, campaign, Career(shifts, start), ("to_title", leave))
        self._leave, self._id = leave, uuid4().hex
        self._saved: Checkpoint | None = None
        self._score: Score | None = None

    def brief(self) -> None:
        self.game.show(Briefing(self.game, self.play.show, self.career, self.fly, self._leave))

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
            again = "again", self.restart
            game.show(Results(game, play, keep_clearing(self), [onward, again], self.restart))
        else:
            choices = self._offer_to_sign() or [("new_career", self._start_over), self.way_out]
            game.show(GameOver(game, play.show, self.career, choices))

    def _keep(self) -> None:
        """A career that has ended is scored at once, and named later."""
        profile = self.game.profile
        campaign = self.campaign
        checkpoint = self.career.checkpoint()
        flight = self.career.flight
        if checkpoint is None and flight.savings.cents > 0:
            self._score = score = Score(
                id=self._id,
                campaign=campaign.key,
                name=profile.records.value.last_name,
                cents=nearest(flight.savings.cents),
                shifts=self.career.index + (flight.phase == "cleared"),
                assisted=self.career.assisted,
            )
            profile.records.change(lambda records: records.with_score(score))
        if checkpoint != self._saved:
            self._saved = checkpoint
            profile.careers.change(lambda careers: careers.with_checkpoint(campaign, checkpoint))

    def _offer_to_sign(self) -> list[Choice]:
        """As the only choice, so that a name typed too early leads nowhere else."""
        game, score = self.game, self._score
        if score is None or score not in game.profile.records.value.table(score.campaign):
            return []

        def sign(name: str) -> None:
            game.profile.records.change(
                lambda records: records.with_score(replace(score, name=name))
            )
            game.show(Scores(game, self.play.show, self._leave, score))

        return [("sign", lambda: game.show(NameEntry(game, self.play.show, score, sign)))]

    def _next_shift(self) -> None:
        self.career.next_shift()
        self.stage()
        self.brief()

    def _start_over(self) -> None:
        CareerFlow(self.game, self.campaign, self._leave).brief()

    def _finish(self) -> None:
        choices = self._offer_to_sign() or [self.way_out]
        self.game.show(Ending(self.game, self.play.show, self.career, choices))
