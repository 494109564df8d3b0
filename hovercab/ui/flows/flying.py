"""What all ways of flying share: play, pause, and the card at the end."""

from abc import ABC, abstractmethod

from msgspec.structs import replace

from hovercab.loading.campaigns import Campaign
from hovercab.loading.mistakes import ContentError
from hovercab.play.assists import NO_ASSISTS, Assists
from hovercab.play.career import Career
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.cards import Pause
from hovercab.ui.scenes.help import Help
from hovercab.ui.scenes.page import Page
from hovercab.ui.scenes.play import Play
from hovercab.ui.scenes.settings import SettingsPage
from hovercab.ui.show.show import Show
from hovercab.ui.window import GameWindow


class Flying(ABC):
    play: Play
    helped: bool  # in this flight. Endless cabs make none faster or richer.

    def __init__(
        self, game: GameWindow, campaign: Campaign, career: Career, way_out: Choice
    ) -> None:
        self.game, self.campaign, self.career, self.way_out = game, campaign, career, way_out
        self.stage()

    @property
    def assists(self) -> Assists:
        return self.game.settings.assists

    def stage(self) -> None:
        """Get ready for the career's flight."""
        game = self.game
        show = Show(self.career.flight, self.campaign, game.language_for(self.campaign))
        self.play = Play(
            game,
            show,
            pause=self.pause,
            restart=self.restart,
            crashed=self.crashed,
            end=self.end,
            failed=self.failed,
        )
        self.helped = False
        game.soundtrack.begin(show)

    def fly(self) -> None:
        self.career.assist(self.assists)
        self.helped |= replace(self.assists, endless_cabs=False) != NO_ASSISTS
        self.game.show(self.play)

    def pause(self, chosen: str = "resume") -> None:
        choices: list[Choice] = [
            ("resume", self.fly),
            ("restart", self.restart),
            ("settings", lambda: self._turn_to(SettingsPage)),
            ("help", lambda: self._turn_to(Help)),
            self.way_out,
        ]
        card = Pause(self.game, self.play.show, choices, self.fly, self.restart)
        card.menu.index = [name for name, _ in choices].index(chosen)
        self.game.show(card)

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def end(self) -> None:
        """The shift is cleared, or the last cab is lost."""

    def crashed(self) -> None:  # noqa: B027 (only a career minds)
        """A cab is lost."""

    def failed(self, error: ContentError) -> None:
        """A mod's Python has raised. What was saved of a career stays as it is."""
        self.game.soundtrack.player.hush()
        self.game.troubles.tell("mod_failed", error)
        self.way_out[1]()

    def _turn_to(self, page: type[Page]) -> None:
        game, show = self.game, self.play.show

        def back() -> None:
            if game.language.code != show.now.language.code:
                show.translate(game.language_for(self.campaign))
                game.soundtrack.begin(show)
            self.pause(page.heading)

        game.show(page(game, show, back))
