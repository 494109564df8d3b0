"""The mods: each can be switched off, and one that did not load says why."""

from functools import partial

from hovercab.art.interface.widgets import paragraph
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.shelf import Entry
from hovercab.render.flight_view import FlightView
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Menu, dial
from hovercab.ui.scenes.page import LEFT_EDGE
from hovercab.ui.scenes.pages.list_page import MIDDLE, TOP, WIDTH, ListPage
from hovercab.ui.troubles import in_short
from hovercab.ui.window import GameWindow

PITCH = 22.0


class Mods(ListPage):
    """The page that lists the mods, and switches each on or off."""

    heading, lines = "mods", 7

    def __init__(self, game: GameWindow, backdrop: FlightView, back: Callback) -> None:
        super().__init__(game, backdrop, back)
        game.shelf.look_again()
        self.lay_out(0)

    def lay_out(self, first: int) -> None:
        game = self.game
        entries = game.shelf.named + game.shelf.installed
        self._shown = entries[first : first + self.lines]
        items = [
            dial(
                game,
                entry.source.name,
                (MIDDLE, TOP + index * PITCH),
                WIDTH,
                partial(self._reading, entry),
                partial(self._switch, entry),
                caption=self._name_of(entry),
            )
            for index, entry in enumerate(self._shown)
        ]
        self.menu = Menu(game, items + self.buttons(first, len(entries)))

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        self.draw_note(screen, words.text("mods_note", folder=self.game.shelf.folder))
        if not self._shown:
            self.draw_emptiness(screen, words.text("no_mods"))
        elif self.menu.index < len(self._shown):
            entry = self._shown[self.menu.index]
            details = paragraph(entry.source.name, "\n".join(self.details(entry)), WIDTH - 16)
            screen.put(details, LEFT_EDGE + 8, TOP + self.lines * PITCH + 6)

    def details(self, entry: Entry) -> list[str]:
        words, loaded = self.game.language, entry.loaded
        if isinstance(loaded, ContentError):
            return in_short(loaded, words)
        manifest = entry.mod.manifest
        lines = [
            " · ".join(filter(None, (manifest.author, manifest.version))),
            manifest.description,
        ]
        lines.append(words.text("mod_shifts", count=len(loaded.shifts)) * bool(loaded.shifts))
        lines.append(words.text("mod_has_code") * loaded.library.code.withheld)
        return list(filter(None, lines))

    def _name_of(self, entry: Entry) -> str:
        words = self.game.language_for(entry.campaign) if entry.works else self.game.language
        return words.campaigns.get(entry.name, entry.name)

    def _reading(self, entry: Entry) -> tuple[str, float]:
        on = entry in self.game.shelf.entries
        text = "off" if not on else "on" if entry.works else "mod_faulty"
        return self.game.language.text(text), float(text == "on")

    def _switch(self, entry: Entry, _by: int, _come_round: bool) -> None:
        on = entry not in self.game.shelf.entries
        self.game.change_settings(lambda now: now.with_mod(entry.file_name, on=on))
