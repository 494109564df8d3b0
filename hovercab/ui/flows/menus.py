"""Where the title's choices lead."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.shifts.description import Shift
from hovercab.play.career import FIRST_DAY, Checkpoint
from hovercab.render.flight_view import FlightView
from hovercab.store.standings import Standings
from hovercab.ui.flows.career import CareerFlow
from hovercab.ui.flows.consent import with_consent
from hovercab.ui.flows.rush import RushTrial
from hovercab.ui.flows.several import Lobby
from hovercab.ui.flows.trial import Trial
from hovercab.ui.flows.watching import watch
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.question import Question
from hovercab.ui.scenes.page import Page
from hovercab.ui.scenes.pages.badges import Badges
from hovercab.ui.scenes.pages.cities import Cities
from hovercab.ui.scenes.pages.help import Help
from hovercab.ui.scenes.pages.mods import Mods
from hovercab.ui.scenes.pages.replays import Replays
from hovercab.ui.scenes.pages.scores import Scores
from hovercab.ui.scenes.pages.settings import SettingsPage
from hovercab.ui.scenes.pages.shifts import Shifts
from hovercab.ui.scenes.pages.ways import is_for_several
from hovercab.ui.scenes.title import Title
from hovercab.ui.window import GameWindow


class Menus:
    """The pages and flows behind a title's buttons. `new_title` is the way back from a career."""

    def __init__(self, title: Title, new_title: Callback) -> None:
        self.game, self.title, self._new_title = title.game, title, new_title

    def show(self) -> None:
        self.game.show(self.title)

    def choose(self, name: str) -> None:
        game, campaign, turn_to = self.game, self.game.campaign, self._turn_to
        choices: dict[str, Callback] = {
            "start": partial(self._go_on_or_begin, campaign),
            "continue": partial(self._go_on_or_begin, campaign),
            "new_career": partial(self._start_over, campaign),
            "shifts": partial(self._show_shifts, campaign),
            "my_shifts": lambda: self._show_shifts([*game.registry.my_shifts(), campaign][0]),
            "rush": lambda: turn_to(partial(Cities, fly=self._practise)),
            "long_night": partial(self._open_night, daily=False),
            "daily": partial(self._open_night, daily=True),
            "several_players": self._open_lobby,
            "scores": lambda: turn_to(Scores),
            "badges": lambda: turn_to(Badges),
            "replays": lambda: turn_to(partial(Replays, watch=self._watch)),
            "editor": self._edit,
            "mods": self._show_mods,
            "settings": lambda: turn_to(SettingsPage),
            "help": lambda: turn_to(Help),
            "quit": game.leave,
        }
        choices[name]()

    def _turn_to(self, page: Callable[[GameWindow, FlightView, Callback], Page]) -> None:
        self.game.show(page(self.game, self.title.demo, self.show))

    def _show_shifts(self, first: Campaign, back: Callback | None = None) -> None:
        game, demo = self.game, self.title.demo
        game.show(
            Shifts(game, demo, back or self.show, first, self._practise, self._go_on_or_begin)
        )

    def _show_mods(self) -> None:
        self.game.show(Mods(self.game, self.title.demo, self._after_the_mods, self._show_shifts))

    def _go_on_or_begin(self, campaign: Campaign) -> None:
        """By what is saved now, which another window may have changed since the menu was made."""

        def go_on(saved: Checkpoint) -> None:
            self._begin_career(campaign, saved, saved)

        match Standings(self.game.profile, campaign).checkpoints():
            case []:
                self._begin_career(campaign, FIRST_DAY, None)
            case [saved]:
                go_on(saved)
            case several:
                self._ask_which(campaign, several, "which_career", "continue", go_on)

    def _start_over(self, campaign: Campaign) -> None:
        begin = partial(self._begin_career, campaign, FIRST_DAY)
        if saved := Standings(self.game.profile, campaign).checkpoints():
            self._ask_which(campaign, saved, "start_over", "new_career", begin)
        else:
            begin(None)

    def _ask_which(
        self,
        campaign: Campaign,
        saved: list[Checkpoint],
        question: str,
        choice: str,
        chosen: Callable[[Checkpoint], None],
    ) -> None:
        """Shows the first of the saved careers, and the others in turn."""
        first, *others = saved
        words = self.game.language
        rows = {
            "shifts_cleared": words.text("count", done=first.index, total=len(campaign.career)),
            "total": words.money(first.savings.cents),
            "spare_cabs": str(first.savings.spares),
        }
        choices: list[Choice] = [("back", self.show), (choice, partial(chosen, first))]
        if others:
            turn = partial(self._ask_which, campaign, [*others, first], question, choice, chosen)
            choices.append(("other_career", turn))
        self.game.show(Question(self.game, self.title.demo, question, choices, rows))

    def _begin_career(
        self, campaign: Campaign, start: Checkpoint, replacing: Checkpoint | None
    ) -> None:
        def begin(campaign: Campaign) -> None:
            CareerFlow(self.game, campaign, self._new_title, start, replacing).brief()
            self.game.choose_campaign(campaign)

        if is_for_several(campaign):
            self._open_lobby((campaign, campaign.shifts[0]))
        else:
            self._set_off(campaign, begin)

    def _open_night(self, *, daily: bool) -> None:
        from hovercab.ui.flows.night import open_night  # no other choice waits for it

        open_night(self.game, self.title.demo, self.show, daily=daily)

    def _open_lobby(self, first: tuple[Campaign, Path] | None = None) -> None:
        Lobby(self.game, self.title.demo, self.show, first).join()

    def _edit(self) -> None:
        assert self.game.open_editor  # it lies above `ui`, so whoever opens the window gives it
        self.game.open_editor(self.game, self._new_title)

    def _watch(self, replay: Path) -> None:
        watch(self.game, replay, self._way_back())

    def _way_back(self) -> Callback:
        """To the page that is shown now."""
        game, page = self.game, self.game.scene

        def back() -> None:
            game.soundtrack.title()
            game.show(page)

        return back

    def _set_off(self, campaign: Campaign, begin: Callable[[Campaign], None]) -> None:
        def allowed(campaign: Campaign) -> None:
            try:
                begin(campaign)
            except ContentError as error:  # the mod has changed since it was read
                self.game.troubles.tell("mod_broken", error)
                self.show()

        with_consent(self.game, self.title.demo, campaign, allowed)

    def _after_the_mods(self) -> None:
        """The chosen campaign may have been changed, switched off or taken away."""
        game = self.game
        game.campaign = game.registry.campaign_of(game.campaign.key) or game.registry.base
        self.show()

    def _practise(self, campaign: Campaign, shift: Shift) -> None:
        game, back = self.game, self._way_back()

        def begin(campaign: Campaign, shift: Shift = shift) -> None:
            fresh = campaign.library.load(Path(shift.file))
            if fresh.cabs > 1:  # it may not be possible alone
                self._open_lobby((campaign, Path(shift.file)))
                return
            flow = RushTrial if fresh.rush else Trial
            flow(game, campaign, fresh, back, partial(go_on_to, campaign)).brief()

        def go_on_to(campaign: Campaign, following: Shift) -> None:
            self._set_off(campaign, partial(begin, shift=following))

        self._set_off(campaign, begin)
