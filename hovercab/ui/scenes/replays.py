"""The list of the player's replays. One that is damaged says so, and hinders no other."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from pathlib import Path

from components.units import SCREEN_WIDTH
from hovercab.art.sprites.brush import MUTED
from hovercab.art.sprites.lettering import CENTRE, label
from hovercab.art.sprites.widgets import OPTION_HEIGHT, entry
from hovercab.loading.mistakes import ContentError
from hovercab.replay.file import load_replay
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Deed, Item, Menu, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.show.show import Show
from hovercab.ui.window import GameWindow

TOP, PITCH, ON_A_PAGE, WIDTH = 72.0, 21.0, 13, RIGHT_EDGE - LEFT_EDGE


class Replays(Page):
    heading = "replays"

    def __init__(
        self, game: GameWindow, backdrop: Show, back: Deed, watch: Callable[[Path], None]
    ) -> None:
        super().__init__(game, backdrop, back)
        self._watch, self._kept = watch, game.profile.replays
        self._campaigns = {campaign.name: campaign for campaign in game.shelf.campaigns()}
        self._words_for = cache(
            lambda name: game.language_for(self._campaigns.get(name, game.shelf.base))
        )
        self._lay_out(0)

    def files_dropped(self) -> None:
        self._lay_out(0)

    def draw_contents(self, screen: Screen) -> None:
        words, middle = self.game.language, SCREEN_WIDTH / 2
        note = words.text("replays_note", folder=self._kept.folder)
        screen.put(label(note, 8, MUTED, CENTRE, WIDTH), middle, 347)
        if not self.rows:
            screen.put(label(words.text("no_replays"), 12, MUTED, CENTRE, WIDTH), middle, 190)

    def _lay_out(self, first: int) -> None:
        paths = self._kept.paths()
        self.rows = {path: self._cells(path) for path in paths[first : first + ON_A_PAGE]}
        items = [
            Item(
                path.name,
                (SCREEN_WIDTH / 2, TOP + index * PITCH),
                (WIDTH, OPTION_HEIGHT),
                partial(entry, cells, WIDTH),
                partial(self._watch, path),
            )
            for index, (path, cells) in enumerate(self.rows.items())
        ]
        choices: list[Choice] = [("back", self.back)]
        if len(paths) > ON_A_PAGE:
            following = first + ON_A_PAGE if first + ON_A_PAGE < len(paths) else 0
            choices.insert(0, ("more", partial(self._lay_out, following)))
        self.menu = Menu(self.game, items + row(self.game, choices, BUTTONS_Y, 150))

    def _cells(self, path: Path) -> tuple[str, str, str, str]:
        words = self.game.language
        try:
            replay, day = load_replay(path), date.fromtimestamp(path.stat().st_mtime)
        except (ContentError, OSError):
            return path.name, "", words.text("replay_faulty"), ""
        whose = words.text("ghost_best") if path.name.startswith("best-") else path.stem
        time = words.exact_duration(replay.result.steps)
        return (
            replay.title_in(self._words_for(replay.campaign)),
            words.text("last_flight") if path == self._kept.last else whose,
            str(day) if replay.result.phase == "cleared" else words.text("not_cleared"),
            words.text("with_assists", figure=time) if replay.assisted else time,
        )
