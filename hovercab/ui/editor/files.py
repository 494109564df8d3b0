"""New, open, save and export; and looking after the work in between."""

import errno
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from hovercab.editor.bench import Sketch
from hovercab.editor.document import ChangedElsewhereError, Document
from hovercab.editor.export import exported, stem_for
from hovercab.editor.folders import Habits
from hovercab.editor.recovery import Recovery
from hovercab.editor.text import decode
from hovercab.editor.underlay import SUFFIXES, load_underlay
from hovercab.files import write_unless_protected
from hovercab.loading.mistakes import ContentError
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.store.home import home_folder
from hovercab.store.kept import Kept
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.dialogs import Question
from hovercab.ui.editor.file_dialog import FileDialog, Listed, Place
from hovercab.ui.menu import Choice, Deed
from hovercab.ui.troubles import in_short
from hovercab.ui.window import GameWindow

LOOK_EVERY = 2.0  # seconds
WHY_NOT = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "disk_full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "read_only"),
}


def new_document(game: GameWindow, path: Path | None = None) -> Document:
    name = game.language.text("ed_first_name")
    text = decode(f"name {name}\ntheme day\ngate 280 360\n".encode(errors="replace"))
    return Document(text, path.absolute() if path else None)


def _examples(game: GameWindow) -> list[Listed]:
    """The shifts of every campaign that comes with the game, by their titles."""
    return [
        Listed(titles.get(path.stem.lower(), path.stem), path)
        for campaign in game.shelf.campaigns()
        if campaign.shifts[0].is_relative_to(BASE_GAME)
        for titles in [game.language_for(campaign).shifts]
        for path in campaign.shifts
    ]


class Files:
    def __init__(self, desk: Desk, recovery: Recovery) -> None:
        self._desk, self._recovery = desk, recovery
        self._habits = Kept(
            home_folder() / "editor.json", Habits(), desk.game.profile.troubles.append
        )
        self._wait = LOOK_EVERY
        self._told: set[str] = set()  # troubles that last are told once

    @property
    def _document(self) -> Document:
        return self._desk.bench.document

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = LOOK_EVERY
            self.keep()
            self._look_at_the_file()

    def keep(self) -> None:
        bench = self._desk.bench
        try:
            self._recovery.keep(self._document, bench.sketch.applied_to(bench.text))
        except OSError:
            self._warn_once("no_recovery")

    def new(self) -> None:
        self.leaving(lambda: self._desk.take_up(new_document(self._desk.game)))

    def open(self) -> None:
        recent = [Listed(path.name, path) for path in self._habits.value.recent_files]
        more: dict[str, Place] = {"folder_recent": recent} if recent else {}
        more["folder_examples"] = _examples(self._desk.game)
        dialog = self._ask_for("open", [".txt"], self.open_file, more=more)
        if recent:
            dialog.go_to("folder_recent")

    def open_file(self, path: Path) -> None:
        try:
            document = Document.open(path)
        except ContentError as error:
            self._refused(error)
            return
        if path.is_relative_to(BASE_GAME):  # the game's own are there to start from
            document.path = None
        else:
            self._remember(path)
        self.leaving(lambda: self._take_up(document))

    def save(self, then: Deed = lambda: None) -> None:
        if (path := self._document.path) is None:
            self.save_as(then)
            return
        try:
            self._write(path, self._document.save, "saved", then)
        except ChangedElsewhereError:
            choices: list[Choice] = [
                ("save_as", partial(self.save_as, then)),
                ("overwrite", partial(self._save_to, then, path)),
                ("take_theirs", self._reload),
            ]
            self._ask("changed", self._desk.text("changed_note", file=path.name), choices)

    def save_as(self, then: Deed = lambda: None) -> None:
        path = self._document.path
        name = path.name if path else f"{self._stem()}.txt"
        self._ask_for("save_as" if path else "save", [".txt"], partial(self._save_to, then), name)

    def export(self) -> None:
        desk, now = self._desk, self._desk.bench.now

        def write(path: Path) -> None:
            def pack() -> None:
                write_unless_protected(path, exported(now.text, now.library, now.file, proof))

            proof = desk.lookout.proof_of(now)
            self._write(path, pack, "exported" if proof else "exported_unproved")

        def go_on() -> None:
            self._ask_for("export", [".zip"], write, f"{self._stem()}.zip")

        if now.checked.faults:
            desk.warn(desk.text("export_faulty"))
        elif not desk.lookout.proof_of(now):
            why = "no_way" if desk.lookout.verdict else "export_unproved"
            self._ask("not_proved_yet", desk.text(why), [("export_anyway", go_on)], cautious=True)
        elif desk.preview.doubts:
            self._ask("doubts", desk.text("doubts_note"), [("export_anyway", go_on)], cautious=True)
        else:
            go_on()

    def ask_for_picture(self) -> None:
        self._ask_for("picture_choose", SUFFIXES, self.lay_under)

    def lay_under(self, path: Path) -> None:
        try:
            self._desk.underlay = load_underlay(path, *self._desk.camera.size)
        except ContentError as error:
            self._refused(error)
        else:
            self._desk.choose("ruler")

    def leaving(self, go: Deed) -> None:
        """Go on, once nothing can be lost that the author wants."""

        def discard() -> None:
            self._recovery.forget()
            self._told.clear()
            go()

        self._desk.end_typing()
        self._desk.tool.finish()
        if self._document.unsaved:
            choices: list[Choice] = [("save", partial(self.save, discard)), ("discard", discard)]
            self._ask("unsaved", self._desk.bench.now.checked.shift.name, choices)
        else:
            discard()

    def _take_up(self, document: Document) -> None:
        if recovered := document.path and self._recovery.restore(document.path):
            self._desk.insist(self._desk.text("recovered"))
        elif document.path is None:
            self._desk.tell(self._desk.text("opened_copy"))
        self._desk.take_up(recovered or document)

    def _stem(self) -> str:
        return stem_for(self._desk.bench.now.checked.shift.name)

    def _save_to(self, then: Deed, path: Path) -> None:
        self._write(path, partial(self._desk.bench.save_as, path), "saved", then)

    def _write(self, path: Path, write: Deed, news: str, then: Deed = lambda: None) -> None:
        desk = self._desk
        try:
            write()
        except OSError as error:
            why = desk.text(key) if (key := WHY_NOT.get(error.errno or 0)) else f"{error.strerror}."
            desk.warn(desk.text("not_written", file=path, why=why))
        except ContentError as error:
            self._refused(error)
        else:
            desk.tell(desk.text(news, file=path))
            self._told.discard("changed_elsewhere")
            self._remember(path)
            self.keep()
            then()

    def _look_at_the_file(self) -> None:
        desk = self._desk
        if desk.dialog or desk.entry or not self._document.changed_elsewhere():
            return
        if self._document.unsaved or desk.bench.sketch != Sketch():
            self._warn_once("changed_elsewhere")
        else:
            self._reload()

    def _reload(self) -> None:
        try:
            self._document.reload()
        except ContentError:
            self._warn_once("changed_elsewhere")
        else:
            self._desk.tell(self._desk.text("reloaded"))

    def _ask(
        self, heading: str, note: str, choices: Sequence[Choice], cautious: bool = False
    ) -> None:
        self._desk.entry = None
        self._desk.dialog = Question(self._desk, heading, note, choices, cautious)

    def _ask_for(
        self,
        heading: str,
        suffixes: Sequence[str],
        use: Callable[[Path], None],
        name: str = "",
        more: dict[str, Place] | None = None,
    ) -> FileDialog:
        def chosen(path: Path) -> None:
            if name and os.path.lexists(path):
                self._ask("replace", path.name, [("overwrite", partial(use, path))])
            else:
                use(path)

        path = self._document.path
        first = path.parent if path and name else self._habits.value.place
        places = {"folder_home": Path.home(), **(more or {})}
        self._desk.news = None
        self._desk.dialog = dialog = FileDialog(
            self._desk, heading, first, places, suffixes, chosen, name
        )
        return dialog

    def _remember(self, file: Path) -> None:
        if self._habits.value.after(file) != self._habits.value:
            self._habits.change(lambda habits: habits.after(file))

    def _warn_once(self, key: str) -> None:
        if key not in self._told:
            self._told.add(key)
            self._desk.warn(self._desk.text(key))

    def _refused(self, error: ContentError) -> None:
        self._desk.warn("\n".join(in_short(error, self._desk.game.language)))
