"""All that the parts of the editor share."""

from collections import defaultdict
from collections.abc import Callable
from math import inf
from typing import Protocol

from components.shapes import Point
from hovercab.art.sprites.brush import GREEN, RED, YELLOW
from hovercab.editor.bench import Bench
from hovercab.editor.document import Document
from hovercab.editor.lookout import Lookout
from hovercab.editor.ruler import Ruler
from hovercab.editor.tools.making import Make, MakePolygon
from hovercab.editor.tools.paths import Hail, Measure
from hovercab.editor.tools.select import Select
from hovercab.editor.tools.tool import Tool
from hovercab.editor.underlay import Underlay
from hovercab.ui.editor.camera import Camera
from hovercab.ui.editor.entry import Entry
from hovercab.ui.editor.preview import Preview
from hovercab.ui.editor.widgets import Scroller, Widget
from hovercab.ui.window import GameWindow

NEWS_SECONDS, TROUBLE_SECONDS = 5.0, 12.0
FIRST_LOOKS = {
    "block": "brick",
    "poly": "rock",
    "oval": "rock",
    "sign": "pink",
    "deco": "tree",
    "mover": "van",
    "spawn": "portal",
}


class Dialog(Protocol):
    """While there is one, it alone is heard. Esc closes it."""

    dims: bool  # all else

    def widgets(self) -> list[Widget]: ...
    def confirm(self) -> None: ...
    def missed(self) -> None:
        """A click was on none of its widgets."""

    def turn(self, by: int) -> None:
        """The wheel, or the keys for up and down. Up is positive."""


class Desk:
    tool: Tool

    def __init__(self, game: GameWindow, document: Document) -> None:
        self.game, self.lookout, self.ruler = game, Lookout(), Ruler()
        self.looks = dict(FIRST_LOOKS)  # what each tool makes its things of
        self.snaps, self.shows_mask, self.shows_map = True, False, False
        self.pointer: Point = (0.0, 0.0)  # on the screen
        self.underlay: Underlay | None = None
        self.entry: Entry | None = None
        self.to_type = ""  # the widget in which typing is to begin
        self.dialog: Dialog | None = None
        self.scrollers: dict[str, Scroller] = defaultdict(Scroller)
        self.news: tuple[str, str] | None = None  # and its colour
        self._news_seconds = 0.0
        self.changes = 0  # to anything that the panels show
        self.take_up(document)

    def changed(self) -> None:
        self.changes += 1

    def take_up(self, document: Document) -> None:
        self.bench = Bench(document, self.game.shelf)
        self.preview = Preview(self.bench.now, self.game.language)
        shift = self.bench.now.checked.shift
        self.camera = Camera((shift.width, shift.height))
        self.choose("select" if len(self.bench.now.figures) > 1 else "block")

    def text(self, key: str, /, **values: object) -> str:
        """The editor's own text of this key, or else the game's."""
        words = self.game.language
        return words.text(f"ed_{key}" if f"ed_{key}" in words.interface else key, **values)

    def word(self, word: str, sort: str = "word") -> str:
        """A word of the file's, in the player's language if that has it."""
        plain = word[:1].upper() + word[1:].replace("-", " ")
        return self.game.language.interface.get(f"ed_{sort}_{word.lower()}", plain)

    def choose(self, tool: str) -> None:
        bench, look = self.bench, self.looks.get(tool, "")
        makers: dict[str, Callable[[], Tool]] = {
            "select": lambda: Select(bench),
            "poly": lambda: MakePolygon(bench, tool, look),
            "riders": lambda: Hail(bench),
            "ruler": lambda: Measure(bench, self.ruler),
        }
        bench.drop_sketch()
        self.scrollers["thing"].first = 0
        if tool != "select":
            bench.select([])
        self.tool_name, self.tool = tool, makers.get(tool, lambda: Make(bench, tool, look))()
        self.tab = "riders" if tool == "riders" else "thing"

    def tool_has_worked(self) -> None:
        """Show what it has done. A new sign and a known length are ready to be typed."""
        if isinstance(self.tool, Measure):
            self.tab, self.to_type = "thing", "ruler.METRES" * self.tool.dragged
        elif isinstance(self.tool, Hail):
            self.tab = "riders"
        elif self.bench.selected:
            self.tab, self.scrollers["thing"].first = "thing", 0
            self.to_type = "sign.TEXT" * (self.tool_name == "sign")

    def tell(self, news: str) -> None:
        self._say(news, GREEN, NEWS_SECONDS)

    def insist(self, news: str) -> None:
        """It stays, and later news is added to it, until the author has `stirred`."""
        self._say(news, YELLOW, inf)

    def stirred(self) -> None:
        if self._news_seconds == inf:
            self._news_seconds = NEWS_SECONDS

    def warn(self, trouble: str) -> None:
        self._say(trouble, RED, TROUBLE_SECONDS)

    def _say(self, news: str, colour: str, seconds: float) -> None:
        if self.news and self._news_seconds == inf:
            news, colour, seconds = f"{self.news[0]}\n{news}", self.news[1], inf
        self.news, self._news_seconds = (news, colour), seconds

    def end_typing(self) -> None:
        if entry := self.entry:
            self.entry = None
            entry.done(entry.text)

    def advance(self, seconds: float) -> None:
        now, before = self.bench.now, self.preview
        if before.reading is not now:
            self.preview = preview = Preview(now, self.game.language)
            preview.seconds, preview.playing = min(before.seconds, preview.length), before.playing
            if (size := (now.checked.shift.width, now.checked.shift.height)) != self.camera.size:
                self.camera.fit(size)
        self.lookout.advance(seconds, now)
        if verdict := self.lookout.verdict:
            self.preview.follow(verdict.controls)
        self.preview.advance(seconds)
        self._news_seconds -= seconds
        if self._news_seconds <= 0:
            self.news = None
