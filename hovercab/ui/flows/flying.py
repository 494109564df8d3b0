"""What all ways of flying share: play, pause, and the card at the end."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from components.units import steps
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.play.assists import Assists
from hovercab.play.career import Career
from hovercab.play.log import LoggedFlight
from hovercab.play.match import ALONE
from hovercab.render.flight_view import FlightView
from hovercab.replay.file import Replay
from hovercab.replay.recording import replay_of
from hovercab.store.feats import Feats
from hovercab.ui.flows.watching import watch
from hovercab.ui.lineup import Lineup
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.pause import Pause, Unplugged
from hovercab.ui.scenes.cards.question import FlightQuestion
from hovercab.ui.scenes.cards.round_end import RoundEnd
from hovercab.ui.scenes.match_play import MatchPlay
from hovercab.ui.scenes.page import Page
from hovercab.ui.scenes.pages.help import Help
from hovercab.ui.scenes.pages.settings import SettingsPage
from hovercab.ui.scenes.play import Play
from hovercab.ui.window import GameWindow

WORTH_ASKING_AFTER = steps(15)  # or once a fare has been paid


class Flying(ABC):
    """The base of all flows in which the player flies. `way_out` is the pause's last choice."""

    play: Play
    may_restart = True
    wins_badges = False

    def __init__(
        self,
        game: GameWindow,
        campaign: Campaign,
        career: Career,
        way_out: Choice,
        lineup: Lineup | None = None,
    ) -> None:
        """With a lineup, several fly, and the career must have its match."""
        self.game, self.lineup = game, lineup
        self.campaign = campaign
        self.career = career
        self.way_out = way_out
        self._flown: LoggedFlight | None = None
        self._steps_kept = 0
        for entry in game.registry.installed:
            entry.free_memory(unless=campaign)
        home = campaign if campaign.shifts else game.registry.base  # a night's shifts are in none
        self._feats = Feats(game.profile, game.registry, home) if self.wins_badges else None
        self.stage()

    @property
    def assists(self) -> Assists:
        return self.game.settings.assists

    @property
    def has_much_to_lose(self) -> bool:
        return self.play.takings.fares > 0 or self.career.flight.steps >= WORTH_ASKING_AFTER

    def after_asking(self, choice: str, give_up: Callback) -> None:
        """Give up the flight, at once if little is lost by it. `choice` is the key of a text."""
        if not self.has_much_to_lose:
            give_up()
            return
        self.keep_flight()
        back: Choice = "back", partial(self.game.show, self.game.scene)
        self.game.show(FlightQuestion(self.game, self.play, back, (choice, give_up)))

    def stage(self) -> None:
        """Get ready for the career's flight."""
        self.keep_flight()
        game, career = self.game, self.career
        self._flown = self.career.flight
        if self._feats:
            self._feats.begin(self._flown)
        self._steps_kept = 0
        words, rivals = game.language_for(self.campaign), self.lineup.rivals if self.lineup else ()
        show = FlightView(career.flight, self.campaign, words, rivals=rivals)
        self.play = (MatchPlay if self.lineup else Play)(
            game,
            show,
            pause=self.pause,
            restart=self._ask_to_restart,
            crashed=self.crashed,
            end=self._ended,
            failed=self.failed,
        )
        if self.lineup and isinstance(self.play, MatchPlay):
            self.play.seat(self.lineup)
        self.play.is_tampered = lambda: career.tampered
        game.soundtrack.begin(show)

    def fly(self) -> None:
        self.career.assist(self.assists)
        self.game.show(self.play)

    def pause(self, chosen: str = "resume") -> None:
        self.keep_flight()  # every way of leaving leads through here
        choices: list[Choice] = [
            ("resume", self.fly),
            *([("restart", self._ask_to_restart)] if self.may_restart else []),
            ("settings", lambda: self._turn_to(SettingsPage)),
            ("help", lambda: self._turn_to(Help)),
            self.way_out,
        ]
        game, show, restart = self.game, self.play.show, self._ask_to_restart
        if self.lineup and self.lineup.unplugged(game.gamepads.plugged):
            card: Pause = Unplugged(game, show, choices, self.lineup, self.fly, restart, self.pause)
        else:
            card = Pause(game, show, choices, self.fly, restart)
        card.menu.index = [name for name, _ in choices].index(chosen)
        self.game.show(card)

    def replay(self) -> Replay | None:
        """Of the staged flight, unless it never left the ground or cannot be recorded."""
        if self._flown and any(event == "TookOff" for _, event in self._flown.events):
            with suppress(ContentError):
                return replay_of(self.campaign, self._flown)
        return None

    def keep_flight(self) -> None:
        if self._feats and self._flown:
            self.game.badge_news.announce(self._feats.count_flight(self._flown), self.game.language)
        if self._flown and self._flown.steps > self._steps_kept and (replay := self.replay()):
            self._steps_kept = self._flown.steps
            self.game.profile.replays.keep_last(replay)

    def restart(self) -> None:
        shifts = self.career.shifts
        self.career = Career(shifts, match=self.lineup.match(shifts[0]) if self.lineup else ALONE)
        self.stage()
        self.fly()

    def end_round(self, onward: Sequence[Choice] = ()) -> None:
        """Of a lineup. `onward` is offered once the series is decided, or the shift is cleared."""
        game, lineup, flight = self.game, self.lineup, self.career.flight
        assert lineup
        lineup.count(flight)

        def rematch() -> None:
            lineup.begin_series()
            self.restart()

        def show_card() -> None:
            choices: list[Choice] = [("match_next_round", self.restart)]
            if lineup.way == "together":
                choices = [*(onward if flight.winners else ()), ("again", rematch)]
            elif lineup.champion:
                choices = [("match_rematch", rematch), *onward]
            if self._steps_kept == flight.steps:
                choices.append(
                    ("watch", partial(watch, game, game.profile.replays.last, show_card))
                )
            game.show(RoundEnd(game, self.play.show, lineup, [*choices, self.way_out]))

        show_card()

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

    def _ask_to_restart(self) -> None:
        if self.may_restart:
            self.after_asking("restart", self.restart)

    def _ended(self) -> None:
        self.keep_flight()
        self.end()
        if self._feats:
            self.game.badge_news.announce(self._feats.count_records(), self.game.language)

    def _turn_to(self, page: type[Page]) -> None:
        game, show = self.game, self.play.show

        def back() -> None:
            if game.language.code != show.now.language.code:
                show.translate(game.language_for(self.campaign))
                game.soundtrack.begin(show)
            self.pause(page.heading)

        game.show(page(game, show, back))
