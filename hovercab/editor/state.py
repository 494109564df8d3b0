"""All that the parts of the editor share."""

from collections import defaultdict
from collections.abc import Callable
from enum import Flag, auto
from typing import Protocol

from components.shapes import Point
from hovercab.art.edges import within
from hovercab.editor.campaign.my_shifts import MyShifts, Parcels
from hovercab.editor.document import Document
from hovercab.editor.files.preferences import Preferences
from hovercab.editor.files.recovery import Recovery
from hovercab.editor.layout import PORT
from hovercab.editor.proof.prover import Prover, Verdict
from hovercab.editor.tools.tool import Tool
from hovercab.editor.underlay import Underlay
from hovercab.editor.view.camera import Camera
from hovercab.editor.view.preview import Preview
from hovercab.editor.widgets import News, Scroller, TextEntry, Widget
from hovercab.editor.workspace import Workspace
from hovercab.loading.diagnostics import Diagnostic
from hovercab.store.home import home_folder
from hovercab.store.json_store import JsonStore
from hovercab.ui.window import GameWindow

MOST_DIAGNOSTICS = 50
FIRST_LOOKS = {
    "block": "brick",
    "poly": "rock",
    "oval": "rock",
    "sign": "pink",
    "deco": "tree",
    "mover": "van",
    "spawn": "button",
}


class Option(Flag):
    """The switches of the top bar."""

    SNAP = auto()
    MASK = auto()
    MAP = auto()


class Dialog(Protocol):
    """A question or a list that must be answered. While there is one, it alone is heard."""

    dims: bool  # all else; if it does not, a click beside it cancels it

    def widgets(self) -> list[Widget]: ...
    def confirm(self) -> None: ...
    def cancel(self) -> None: ...
    def turn(self, by: int) -> None:
        """The wheel, or the keys for up and down. Up is positive."""


class EditorState:
    """The work, the tool in hand, and all else that the parts of the editor share."""

    tool: Tool

    def __init__(
        self, game: GameWindow, document: Document, make_tool: Callable[["EditorState", str], Tool]
    ) -> None:
        self.game, self._make_tool = game, make_tool
        self.prover = Prover()
        self.looks = dict(FIRST_LOOKS)  # what each tool makes its things of
        self.recovery = Recovery(home_folder() / "recovery")
        report = game.profile.troubles.append
        self.preferences = JsonStore(home_folder() / "editor.json", Preferences(), report)
        self.my_shifts = JsonStore(home_folder() / "my-shifts.json", MyShifts(), report)
        self.parcels: Parcels = {}  # of those, as they were last read
        self.options = Option.SNAP
        self.pointer: Point = (0.0, 0.0)  # on the screen
        self.underlay: Underlay | None = None
        self.entry: TextEntry | None = None
        self.to_type = ""  # the widget in which typing is to begin
        self.dialog: Dialog | None = None
        self.scrollers: dict[str, Scroller] = defaultdict(Scroller)
        self.news = News()
        self.lasting_troubles: set[str] = set()  # that have been told
        self.changes = 0  # to anything that the panels show
        self.load(document)

    @property
    def verdict(self) -> Verdict | None:
        return self.prover.verdict_on(self.work.now)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The reader's mistakes, or else the pilot's; then warnings about the other things."""
        now, verdict = self.work.now, self.verdict
        mistakes = now.checked.faults or (verdict.problems if verdict else ())
        found = [it for it in mistakes if it.code != "no_riders"]  # the first steps tell of that
        found += failure.mistakes if (failure := self.preview.show.failure) else []
        faulty = {it.line for it in found}
        warnings = self.preview.warnings if self.preview.analysis is now else []
        return [*found, *(it for it in warnings if it.line not in faulty)][:MOST_DIAGNOSTICS]

    @property
    def pointer_in_field(self) -> Point | None:
        return self.camera.view.to_field(*self.pointer) if within(PORT, self.pointer) else None

    def changed(self) -> None:
        self.changes += 1

    def load(self, document: Document) -> None:
        self.work = Workspace(document, self.game.registry)
        self.preview = Preview(self.work.now, self.game.language)
        shift = self.work.now.checked.shift
        self.camera = Camera((shift.width, shift.height))
        self.choose("select" if len(self.work.now.figures) > 1 else "block")

    def text(self, key: str, /, **values: object) -> str:
        """The editor's own text of this key, or else the game's."""
        words = self.game.language
        return words.text(f"ed_{key}" if f"ed_{key}" in words.interface else key, **values)

    def word(self, word: str, sort: str = "word") -> str:
        """A word of the file's, in the player's language if that has it."""
        plain = word[:1].upper() + word[1:].replace("-", " ")
        return self.game.language.interface.get(f"ed_{sort}_{word.lower()}", plain)

    def choose(self, tool: str) -> None:
        self.work.drop_sketch()
        self.scrollers["thing"].first = 0
        if tool != "select":
            self.work.select([])
        self.tool_name = tool
        self.tool = self._make_tool(self, tool)
        self.tab = self.tool.tab

    def tool_has_worked(self) -> None:
        """Show what it has done."""
        if self.work.selected or self.tool_name != "select":
            self.tab, self.to_type = self.tool.tab, self.tool.to_type
        if self.work.selected:
            self.tab = "rules" if self.work.selected_rule is not None else "thing"
            self.scrollers[self.tab].first = 0

    def close_dialog(self) -> None:
        self.dialog = self.entry = None

    def end_typing(self) -> None:
        if entry := self.entry:
            self.entry = None
            entry.done(entry.text)

    def advance(self, seconds: float) -> None:
        now, before = self.work.now, self.preview
        if before.analysis is not now:
            self.preview = preview = Preview(now, self.game.language)
            preview.seconds = min(before.seconds, preview.length)
            preview.playing = before.playing
            if (size := (now.checked.shift.width, now.checked.shift.height)) != self.camera.size:
                self.camera.fit(size)
        self.prover.advance(seconds, now)
        if verdict := self.verdict:
            self.preview.follow(verdict.controls)
        self.preview.advance(seconds)
        self.news.advance(seconds)
