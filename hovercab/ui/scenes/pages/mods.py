"""The mods: each can be flown, switched off or removed, and one that did not load says why."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hovercab.art.interface.widgets import chip, paragraph, stripe
from hovercab.art.lettering import LEFT, label
from hovercab.art.sprite import Sprite
from hovercab.art.style import GREEN, MUTED, RED, WHITE
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, printable
from hovercab.loading.mods.registry import Entry
from hovercab.render.flight_view import FlightView
from hovercab.store.installing import remove, removed, restore
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Choice, Item, Menu
from hovercab.ui.scenes.cards.question import Question
from hovercab.ui.scenes.page import LEFT_EDGE, RIGHT_EDGE
from hovercab.ui.scenes.pages.list_page import MIDDLE, TOP, WIDTH, ListPage
from hovercab.ui.troubles import in_short
from hovercab.ui.window import GameWindow

PITCH, BUTTON = 22.0, 80.0
LAMPS = {"on": GREEN, "off": MUTED, "mod_faulty": RED}


class Mods(ListPage):
    """The page that lists the mods, and after them those that were removed."""

    heading, lines = "mods", 7

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        back: Callback,
        show_shifts: Callable[[Campaign, Callback], None],
    ) -> None:
        """`show_shifts` is given a campaign, and the way back here."""
        super().__init__(game, backdrop, back)
        self._show_shifts = show_shifts
        game.registry.look_again()
        self.lay_out(0)

    def lay_out(self, first: int) -> None:
        registry = self.game.registry
        mods: list[Entry | Path] = [*registry.named, *registry.installed, *removed(registry)]
        self._first, self._shown = first, mods[first : first + self.lines]
        items = [
            item
            for line, mod in enumerate(self._shown)
            for item in self._items(mod, TOP + line * PITCH)
        ]
        self.menu = Menu(self.game, items + self.buttons(first, len(mods)), grid=True)

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        self.draw_note(screen, words.text("mods_note", folder=self.game.registry.folder))
        if not self._shown:
            self.draw_emptiness(screen, words.text("no_mods"))
        for line, mod in enumerate(self._shown):
            y = TOP + line * PITCH
            screen.put(stripe(WIDTH, PITCH - 2), MIDDLE, y)
            if isinstance(mod, Entry):
                screen.put(stripe(8, 8, LAMPS[self._state(mod)]), LEFT_EDGE + 10, y)
                name = label(self._name_of(mod), 10, WHITE, LEFT, 260)
            else:
                name = label(printable(mod.name), 10, MUTED, LEFT, 260)
            screen.put(name, LEFT_EDGE + 20, y)
            if self.menu.chosen.middle[1] == y:
                screen.put(self._about(mod), LEFT_EDGE + 8, TOP + self.lines * PITCH + 6)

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

    def _about(self, mod: Entry | Path) -> Sprite:
        if isinstance(mod, Entry):
            return paragraph(mod.source.name, "\n".join(self.details(mod)), WIDTH - 16)
        text = self.game.language.text("mod_removed", folder=mod.parent)
        return paragraph(mod.name, text, WIDTH - 16)

    def _items(self, mod: Entry | Path, y: float) -> list[Item]:
        """A line's buttons. Each kind has its column."""
        game = self.game

        def item(column: int, name: str, text: str, deed: Callback) -> Item:
            picture = partial(chip, game.language.text(text), width=BUTTON, height=16)
            x = RIGHT_EDGE - (2.5 - column) * (BUTTON + 4)
            return Item(name, (x, y), (BUTTON, PITCH), picture, deed)

        if isinstance(mod, Path):
            bring_back = partial(self._move, partial(restore, mod, game.registry))
            return [item(2, f"restore {mod.name}", "mod_restore", bring_back)]
        name, state = mod.source.name, self._state(mod)
        items = [item(0, name, state, partial(self._switch, mod))]
        if state == "on" and mod.campaign.shifts:
            fly = partial(self._show_shifts, mod.campaign, partial(game.show, self))
            items.append(item(1, f"shifts {name}", "mod_to_shifts", fly))
        if mod in game.registry.installed and mod.source.parent == game.registry.folder:
            items.append(item(2, f"remove {name}", "mod_remove", partial(self._ask, mod)))
        return items

    def _state(self, entry: Entry) -> str:
        """The key of its text."""
        on = entry in self.game.registry.entries
        return "off" if not on else "on" if entry.works else "mod_faulty"

    def _switch(self, entry: Entry) -> None:
        on, index = entry not in self.game.registry.entries, self.menu.index
        self.game.change_settings(lambda now: now.with_mod(entry.file_name, on=on))
        self.lay_out(self._first)
        self.menu.index = index

    def _ask(self, entry: Entry) -> None:
        game = self.game
        do_it = partial(self._move, partial(remove, entry, game.registry, game.profile))
        choices: list[Choice] = [("back", partial(game.show, self)), ("mod_remove_it", do_it)]
        rows = {"name": self._name_of(entry), "file": printable(entry.file_name)}
        game.show(Question(game, self.backdrop, "mod_remove_ask", choices, rows))

    def _move(self, deed: Callback) -> None:
        try:
            deed()
        except ContentError as error:
            self.game.troubles.tell("file_trouble", error)
        self.lay_out(self._first)
        self.game.show(self)
