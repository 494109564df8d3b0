"""One shift of a campaign, again and again, with endless cabs: alone, or against a ghost."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from weakref import proxy

from msgspec.structs import replace

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.shifts.description import Shift
from hovercab.play.assists import Assists
from hovercab.play.career import Career
from hovercab.play.medals import steps_for
from hovercab.render.flight.race import Race
from hovercab.replay.file import load_replay
from hovercab.replay.ghost import Ghost, ghost_of
from hovercab.store.standings import Standings
from hovercab.ui.controls.actions import Action
from hovercab.ui.flows.clearing import keep_clearing, start_clock
from hovercab.ui.flows.flying import Flying
from hovercab.ui.flows.watching import watch
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.trial import TrialCard
from hovercab.ui.scenes.results import Results
from hovercab.ui.window import GameWindow

PACED = "bronze", "silver", "gold"  # their ghosts fly the ace's way, just fast enough to win them


class Trial(Flying):
    """The scenes of one shift that is practised or raced."""

    wins_badges = True
    alone, to_menu = "practise", "to_shifts"  # the keys of two choices: no ghost, and the way out

    def __init__(
        self,
        game: GameWindow,
        campaign: Campaign,
        shift: Shift,
        leave: Callback,
        go_on_to: Callable[[Shift], None] | None = None,
    ) -> None:
        """`go_on_to` opens the campaign's next shift, which the results then offer."""
        self._go_on_to = go_on_to
        self._shift = shift
        self._path = Path(shift.file)
        self._leave = leave
        self._standings = Standings(game.profile, campaign, shift)
        self._rival: str | None = None
        self._ghosts: dict[str, Ghost | None] = {}
        super().__init__(game, campaign, Career([shift]), (self.to_menu, leave))

    @property
    def assists(self) -> Assists:
        return replace(super().assists, endless_cabs=True)

    @property
    def has_much_to_lose(self) -> bool:
        """Never in a race, which is begun anew after every slip."""
        return not self._rival and super().has_much_to_lose

    def brief(self) -> None:
        rivals = [rival for rival in (*PACED, "ace", "best") if self._can_race(rival)]
        choices: list[Choice] = [(self.alone, partial(self._set_off, None))]
        choices += [(f"race_{rival}", partial(self._set_off, rival)) for rival in rivals]
        if "ace" in rivals:
            choices.append(("watch_ace", partial(self._watch, "ace", self._brief_again)))
        card = TrialCard(self.game, self.play.show, self._standings, [*choices, self.way_out])
        self.game.show(card)

    def stage(self) -> None:
        super().stage()
        start_clock(self.career.flight, self._standings)
        if self._rival:
            self._add_rival(self._rival)

    def end(self) -> None:
        game = self.game
        flight = self.career.flight
        rows = {}
        if self._rival and (gap := self._gap_to(self._rival)):
            rows["against"] = gap
        achievement = keep_clearing(self)
        self._ghosts.pop("best", None)
        onward = self._onward()

        def show_results() -> None:
            choices: list[Choice] = [
                ("again", self.restart),
                ("watch", partial(self._watch, "last", show_results)),
                self.way_out,
            ]
            if flight.tampered:  # it has no replay
                del choices[1]
            card = Results(game, self.play, achievement, onward + choices, self.restart, rows)
            card.menu.index = len(onward) if self._rival else 0  # a racer wants another go
            game.show(card)

        show_results()

    def _onward(self) -> list[Choice]:
        shifts = self.campaign.shifts
        if self._go_on_to and not self._shift.rush:
            for path in shifts[shifts.index(self._path) + 1 :][:1]:
                with suppress(ContentError):  # it has been changed since the mod was read
                    if self._standings.is_open(path):
                        return [("next", partial(self._go_on_to, self.campaign.library.load(path)))]
        return []

    def _can_race(self, rival: str) -> bool:
        return self._ghost("ace" if rival in PACED else rival) is not None

    def _add_rival(self, rival: str) -> None:
        if ghost := self._ghost(rival):
            flight = self.career.flight
            race = Race(
                flight=proxy(flight),  # as in `start_clock`
                aces_steps=self._standings.aces_steps(self._path),
                ghost=ghost,
                name=f"ghost_{rival}",
                restart_key=self.game.key_for(Action.RESTART).strip("–"),
            )
            flight.world.add(flight.player, race)

    def _gap_to(self, rival: str) -> str | None:
        ghost = self._ghost(rival)
        return self.game.language.gap(self.career.flight.steps - ghost.steps) if ghost else None

    def _set_off(self, rival: str | None) -> None:
        self._rival = rival
        self.restart()

    def _brief_again(self) -> None:
        self.stage()
        self.brief()

    def _watch(self, whose: str, back: Callback) -> None:
        if path := self._file_of(whose):
            watch(self.game, path, back)

    def _ghost(self, rival: str) -> Ghost | None:
        if rival in PACED and rival not in self._ghosts:
            ace = self._ghost("ace")
            self._ghosts[rival] = ace and ace.paced(steps_for(rival, ace.steps))
        if rival not in self._ghosts:
            self._ghosts[rival] = None
            with suppress(ContentError):  # the list of replays tells what is wrong with one
                if path := self._file_of(rival):
                    self._ghosts[rival] = ghost_of(load_replay(path), self._shift)
        return self._ghosts[rival]

    def _file_of(self, whose: str) -> Path | None:
        return {
            "ace": self.campaign.shipped_replay(self._path),
            "best": self._standings.ghost(self._path),
            "last": self.game.profile.replays.last,
        }[whose]
