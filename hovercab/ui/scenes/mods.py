"""The mods: each can be switched off, and one that did not load says why."""

from functools import partial

from msgspec.structs import replace

from components.units import SCREEN_WIDTH
from hovercab.art.sprites.brush import MUTED
from hovercab.art.sprites.lettering import CENTRE, label
from hovercab.art.sprites.widgets import paragraph
from hovercab.loading.mistakes import ContentError
from hovercab.loading.mods.shelf import Entry
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Choice, Deed, Menu, dial, row
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.show.show import Show
from hovercab.ui.troubles import in_short
from hovercab.ui.window import GameWindow

TOP, PITCH, ON_A_PAGE, WIDTH = 72.0, 22.0, 7, RIGHT_EDGE - LEFT_EDGE
DETAILS_Y = TOP + ON_A_PAGE * PITCH + 6


class Mods(Page):
    """It leaves by `changed`, as the title must then be made anew."""

    heading = "mods"

    def __init__(self, game: GameWindow, backdrop: Show, back: Deed, changed: Deed) -> None:
        super().__init__(game, backdrop, changed)
        game.shelf.look_again()
        self._lay_out(0)

    def files_dropped(self) -> None:
        self._lay_out(0)

    def draw_contents(self, screen: Screen) -> None:
        words, middle = self.game.language, SCREEN_WIDTH / 2
        note = words.text("mods_note", folder=self.game.shelf.folder)
        screen.put(label(note, 8, MUTED, CENTRE, WIDTH), middle, 347)
        if not self._shown:
            screen.put(label(words.text("no_mods"), 12, MUTED, CENTRE, WIDTH), middle, 190)
        elif self.menu.index < len(self._shown):
            entry = self._shown[self.menu.index]
            details = paragraph(entry.source.name, "\n".join(self.details(entry)), WIDTH - 16)
            screen.put(details, LEFT_EDGE + 8, DETAILS_Y)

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

    def _lay_out(self, first: int) -> None:
        game = self.game
        entries = game.shelf.named + game.shelf.installed
        self._shown = entries[first : first + ON_A_PAGE]
        items = [
            dial(
                game,
                entry.source.name,
                (SCREEN_WIDTH / 2, TOP + index * PITCH),
                WIDTH,
                partial(self._reading, entry),
                partial(self._switch, entry),
                caption=self._name_of(entry),
            )
            for index, entry in enumerate(self._shown)
        ]
        choices: list[Choice] = [("back", self.back)]
        if len(entries) > ON_A_PAGE:
            following = first + ON_A_PAGE if first + ON_A_PAGE < len(entries) else 0
            choices.insert(0, ("more", partial(self._lay_out, following)))
        self.menu = Menu(game, items + row(game, choices, BUTTONS_Y, 150))

    def _name_of(self, entry: Entry) -> str:
        words = self.game.language_for(entry.campaign) if entry.works else self.game.language
        return words.campaigns.get(entry.name, entry.name)

    def _reading(self, entry: Entry) -> tuple[str, float]:
        on = entry in self.game.shelf.entries
        text = "off" if not on else "on" if entry.works else "mod_faulty"
        return self.game.language.text(text), float(text == "on")

    def _switch(self, entry: Entry, _by: int, _come_round: bool) -> None:
        game = self.game
        off = tuple(sorted(set(game.settings.mods_off) ^ {entry.source.name}))
        game.change_settings(lambda now: replace(now, mods_off=off))
        if game.campaign.library.mods[0].source == entry.source:
            game.campaign = game.shelf.base
