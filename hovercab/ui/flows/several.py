"""Several players: joining, choosing a shift, and its rounds."""

from pathlib import Path

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.shifts.description import Shift
from hovercab.play.career import Career, Checkpoint
from hovercab.render.flight_view import FlightView
from hovercab.ui.flows.consent import with_consent
from hovercab.ui.flows.flying import Flying
from hovercab.ui.lineup import Lineup
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.pages.join import Join
from hovercab.ui.scenes.pages.ways import Ways
from hovercab.ui.window import GameWindow


class Lobby:
    """The two pages before a match. They keep the seats from one match to the next."""

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        back: Callback,
        first: tuple[Campaign, Path] | None = None,
    ) -> None:
        """`first` is the shift to offer; else it is the first that is made for several."""
        self._game, self._backdrop, self._back, self._first = game, backdrop, back, first
        self.lineup = Lineup()
        self._ways: Ways | None = None

    def join(self) -> None:
        self._game.show(Join(self._game, self._backdrop, self._back, self.lineup, self._choose))

    def _choose(self) -> None:
        game = self._game
        self._ways = self._ways or Ways(
            game, self._backdrop, self.join, self.lineup, self._set_off, self._first
        )
        game.soundtrack.player.hush()
        game.soundtrack.title()
        game.show(self._ways)

    def _set_off(self, campaign: Campaign, path: Path) -> None:
        if self.lineup.unplugged(self._game.gamepads.plugged):
            self.join()
            return
        index = campaign.shifts.index(path)

        def allowed(campaign: Campaign) -> None:
            self.lineup.begin_series()
            try:
                shift = campaign.library.load(campaign.shifts[index])
                Rounds(self._game, campaign, shift, self.lineup, self._choose).fly()
            except ContentError as error:
                self._game.troubles.tell("mod_broken", error)
                self._choose()

        with_consent(self._game, self._backdrop, campaign, allowed)


class Rounds(Flying):
    """The scenes of a lineup's rounds, shift after shift. They keep a replay, and no record."""

    def __init__(
        self, game: GameWindow, campaign: Campaign, shift: Shift, lineup: Lineup, leave: Callback
    ) -> None:
        career = Career([shift], match=lineup.match(shift))
        super().__init__(game, campaign, career, ("match_change", leave), lineup)

    def end(self) -> None:
        following = self.campaign.after(self.career.flight.shift)
        assert self.lineup
        if following and following.rush and self.lineup.way != "together":
            following = None
        onward: list[Choice] = [("next", lambda: self._go_on(following))] if following else []
        self.end_round(onward)

    def _go_on(self, shift: Shift) -> None:
        """Together, the purse and the spare cabs go along."""
        assert self.lineup
        flight, keeps = self.career.flight, self.lineup.way == "together"
        start = (
            Checkpoint(savings=flight.savings)
            if keeps and flight.phase == "cleared" and not shift.rush
            else Checkpoint()
        )
        self.lineup.begin_series()
        try:
            self.career = Career([shift], start, self.lineup.match(shift))
        except ContentError as error:
            self.failed(error)
        else:
            self.stage()
            self.fly()
