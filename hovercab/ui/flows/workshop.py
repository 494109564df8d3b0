"""One shift, flown anew whenever it, or any file of its mod, is saved."""

import logging
from pathlib import Path

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.panels import report
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import stamp_of
from hovercab.loading.mods.reader import reload
from hovercab.loading.shifts.description import Shift
from hovercab.play.career import Career
from hovercab.play.match import ALONE
from hovercab.ui.dispatcher import Dispatcher
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.flows.flying import Flying
from hovercab.ui.lineup import Lineup
from hovercab.ui.scenes.cards.career_end import GameOver
from hovercab.ui.scenes.results import Achievement, Results
from hovercab.ui.troubles import in_short
from hovercab.ui.window import GameWindow

LOOK_EVERY = 0.15  # seconds


class Workshop(Flying):
    """The scenes of `hovercab play SHIFT`.

    It is an overlay too, so it sees a save while the game is paused behind an editor.
    """

    def __init__(
        self, game: GameWindow, campaign: Campaign, shift: Shift, lineup: Lineup | None = None
    ) -> None:
        career = Career([shift], match=lineup.match(shift) if lineup else ALONE)
        super().__init__(game, campaign, career, ("quit", game.leave), lineup)
        self.error: ContentError | None = None
        self._loaded = self._seen = self._stamp()
        self._wait, self._heading = LOOK_EVERY, ""
        game.overlays.append(self)

    def stage(self) -> None:
        super().stage()
        Dispatcher(self.play.show).brief_in_flight()

    def end(self) -> None:
        game = self.game
        choices = [("again", self.restart), self.way_out]
        if self.lineup:
            self.end_round()
        elif self.career.flight.phase == "cleared":
            game.show(Results(game, self.play, Achievement(), choices, self.restart))
        else:
            game.show(GameOver(game, self.play.show, self.career, choices))

    def failed(self, error: ContentError) -> None:
        """It waits, from the start, for the save that mends it."""
        self._tell("failed_in_flight", error)
        self.restart()
        self.pause()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            before = self._seen
            self._seen = self._stamp()
            self._wait = LOOK_EVERY
            # Seen the same twice: an editor may empty or remove a file on its way to saving it.
            if before == self._seen != self._loaded:
                self._loaded = self._seen
                self._reload()

    def draw(self, screen: Screen) -> None:
        if self.error:
            words = self.game.language
            picture = report(words.text(self._heading), tuple(in_short(self.error, words)))
            screen.put(picture, SCREEN_WIDTH / 2, SCREEN_HEIGHT - 6)

    def _tell(self, heading: str, error: ContentError) -> None:
        logging.getLogger(__name__).warning("%s", error)
        self._heading, self.error = heading, error

    def _reload(self) -> None:
        try:
            campaign = reload(self.campaign)
            # A ZIP is unpacked in a new place each time.
            old, new = (each.library.folders[0] for each in (self.campaign, campaign))
            path = Path(self.career.shifts[0].file)
            path = new / path.relative_to(old) if old != new and old in path.parents else path
            shift = campaign.library.load(path)
            self.career = Career([shift], match=self.lineup.match(shift) if self.lineup else ALONE)
        except ContentError as error:
            self._tell("mistakes", error)
        else:
            self.keep_flight()  # while the campaign is still its own
            self.campaign, self.error = campaign, None
            self.restart()

    def _stamp(self) -> list[object]:
        sources = [mod.source for mod in self.campaign.library.mods[:-1]]
        return [stamp_of(path) for path in (Path(self.career.shifts[0].file), *sources)]
