"""The player's replays, to watch or delete. One that is damaged says so, and hinders no other."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from pathlib import Path

from arcade import key

from hovercab.art.interface.widgets import OPTION_HEIGHT, entry
from hovercab.art.style import YELLOW
from hovercab.loading.diagnostics import ContentError
from hovercab.render.flight_view import FlightView
from hovercab.replay.file import load_replay
from hovercab.store.standings import Standings
from hovercab.ui.controls.actions import Action, Signal
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Choice, Item, Menu
from hovercab.ui.scenes.cards.question import Question
from hovercab.ui.scenes.pages.list_page import MIDDLE, TOP, WIDTH, ListPage
from hovercab.ui.window import GameWindow

PITCH = 21.0


class Replays(ListPage):
    """The page that lists the player's replays."""

    heading, lines = "replays", 13

    def __init__(
        self, game: GameWindow, backdrop: FlightView, back: Callback, watch: Callable[[Path], None]
    ) -> None:
        super().__init__(game, backdrop, self._back_or_stop_deleting)
        self._leave = back
        self._watch = watch
        self._replays = game.profile.replays
        self._deleting = False  # the line that is chosen next
        campaigns = {campaign.name: campaign for campaign in game.registry.campaigns()}
        self._ghosts = {  # of the shifts as they are now
            standings.ghost(shift)
            for campaign in game.registry.campaigns()
            for standings in [Standings(game.profile, campaign)]
            for shift in campaign.shifts
            if standings.best(shift)
        }
        self._words_for = cache(
            lambda name: game.language_for(campaigns.get(name, game.registry.base))
        )
        self.lay_out(0)

    def lay_out(self, first: int) -> None:
        paths = self._replays.paths()
        self._first = first = first if first < len(paths) else 0
        self.rows = {path: self._cells(path) for path in paths[first : first + self.lines]}
        items = [
            Item(
                path.name,
                (MIDDLE, TOP + index * PITCH),
                (WIDTH, OPTION_HEIGHT),
                partial(entry, cells, WIDTH),
                partial(self._choose, path),
            )
            for index, (path, cells) in enumerate(self.rows.items())
        ]
        delete: list[Choice] = [("replay_delete", self._ask_which)] if paths else []
        self.menu = Menu(self.game, items + self.buttons(first, len(paths), *delete))

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        if self._deleting:
            self.draw_note(screen, words.text("replay_delete_which"), YELLOW)
        else:
            self.draw_note(screen, words.text("replays_note", folder=self._replays.folder))
        if not self.rows:
            self.draw_emptiness(screen, words.text("no_replays"))

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        if taken := signal in (key.DELETE, key.BACKSPACE) and self.menu.index < len(self.rows):
            self._ask_to_delete(list(self.rows)[self.menu.index])
        return taken

    def _choose(self, path: Path) -> None:
        if self._deleting:
            self._ask_to_delete(path)
        else:
            self._watch(path)

    def _ask_which(self) -> None:
        self._deleting, self.menu.index = True, 0

    def _back_or_stop_deleting(self) -> None:
        if self._deleting:
            self._deleting = False
        else:
            self._leave()

    def _ask_to_delete(self, path: Path) -> None:
        game, self._deleting = self.game, False

        def delete() -> None:
            self._replays.delete(path)
            self.lay_out(self._first)
            game.show(self)

        title, whose, _, time = self.rows[path]
        rows = {"name": title, "file": whose, "time": time} if time else {"file": title}
        choices: list[Choice] = [("back", partial(game.show, self)), ("replay_delete_it", delete)]
        game.show(Question(game, self.backdrop, "replay_delete_ask", choices, rows))

    def _cells(self, path: Path) -> tuple[str, str, str, str]:
        """The shift, whose flight it is, the day and the time."""
        words = self.game.language
        try:
            replay = load_replay(path)
            day = date.fromtimestamp(path.stat().st_mtime)
        except (ContentError, OSError):
            return path.name, "", words.text("replay_faulty"), ""
        whose = path.stem
        if whose.startswith("best-"):
            whose = words.text("ghost_best" if path in self._ghosts else "ghost_earlier")
        time = words.exact_duration(replay.result.steps)
        return (
            replay.title_in(self._words_for(replay.campaign)),
            words.text("last_flight") if path == self._replays.last else whose,
            str(day) if replay.result.phase == "cleared" else words.text("not_cleared"),
            words.text("with_assists", figure=time) if replay.assisted else time,
        )
