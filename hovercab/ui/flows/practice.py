"""One shift of a campaign, again and again, with endless cabs."""

from msgspec.structs import replace

from hovercab.loading.campaigns import Campaign
from hovercab.loading.shifts.description import Shift
from hovercab.play.assists import Assists
from hovercab.play.career import Career
from hovercab.ui.flows.flying import Flying
from hovercab.ui.flows.records import keep_clearing
from hovercab.ui.menu import Deed
from hovercab.ui.scenes.cards import Results
from hovercab.ui.window import GameWindow


class Practice(Flying):
    def __init__(self, game: GameWindow, campaign: Campaign, shift: Shift, leave: Deed) -> None:
        super().__init__(game, campaign, Career([shift]), ("to_shifts", leave))

    @property
    def assists(self) -> Assists:
        return replace(super().assists, endless_cabs=True)

    def restart(self) -> None:
        self.career.restart()
        self.stage()
        self.fly()

    def end(self) -> None:
        record, choices = (
            keep_clearing(self),
            [("again", self.restart), self.way_out],
        )
        self.game.show(Results(self.game, self.play, record, choices, self.restart))
