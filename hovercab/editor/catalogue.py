"""What a shift may name: the things of its own mod, or if it is loose, those of every mod."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hovercab.editor.text.items import items_in
from hovercab.editor.text.riders import rides_in
from hovercab.editor.text.rows import Text
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import BASE_GAME, Mod, folder_around
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.grammar import Slot

FOLDERS = "blueprints", "materials", "themes", "passengers", "sounds"


class Catalogue:
    """All that a shift may name. A mod that was not asked for counts only while it is named."""

    def __init__(self, registry: ModRegistry, file: Path | None) -> None:
        self._registry = registry
        self._libraries: dict[tuple[Mod, ...], Library] = {(): registry.base.library}
        self._own: tuple[Mod, ...]
        folder = folder_around(file) if file else None
        if folder and folder.resolve() != BASE_GAME.resolve():
            # It is not loaded whole, since the shift at hand may be what is wrong with it.
            self._own, others = (Mod(folder),), []
        else:
            self._own = tuple(entry.mod for entry in registry.named if entry.works)
            others = [entry.mod for entry in registry.entries if not entry.is_mine and entry.works]
        home = self._library(self._own)
        self._foreign = {
            (kind, name): mod
            for mod in others[::-1]
            for kind in FOLDERS
            for name in mod.files(kind).keys() - home.names(kind)
        }

    def library_for(self, text: Text) -> Library:
        used = (self._foreign.get(name) for name in _names_in(text) if self._foreign)
        return self._library((*self._own, *dict.fromkeys(filter(None, used))))

    def library_with(self, kind: str, name: str) -> Library:
        """One that has this thing, whether the shift uses it yet or not."""
        mod = self._foreign.get((kind, name))
        return self._library((*self._own, mod) if mod else self._own)

    def names(self, kind: str) -> list[str]:
        foreign = sorted(name for folder, name in self._foreign if folder == kind)
        return [*self._library(self._own).names(kind), *foreign]

    def choices(self, slot: Slot) -> list[str]:
        return [*slot.words, *(self.names(slot.folder) if slot.folder else ())]

    def blueprint(self, name: str) -> Blueprint | None:
        """None if there is no such one, or its file has a mistake."""
        library = self.library_with("blueprints", name)
        with suppress(ContentError):
            return library.blueprint(name) if name in library.names("blueprints") else None
        return None

    def crafts(self) -> list[str]:
        found = ((name, self.blueprint(name)) for name in self.names("blueprints"))
        return [name for name, it in found if it and not fault_as_craft(it)]

    def _library(self, mods: tuple[Mod, ...]) -> Library:
        if mods not in self._libraries:
            self._libraries[mods] = Library(mods, self._registry.consent())
        return self._libraries[mods]


def _names_in(text: Text) -> Iterator[tuple[str, str]]:
    for _, item in items_in(text):
        if item.slots and item.slots[0].folder:
            yield item.slots[0].folder, item.look
    for _, item in items_in(text, "when"):
        for keyword, name in re.findall(r"\b(spawn|sound)\s+([^\s,;#]+)", item.line.lower()):
            yield "blueprints" if keyword == "spawn" else "sounds", name
    yield from (("passengers", ride.who) for ride in rides_in(text))
