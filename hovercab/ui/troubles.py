"""Tells the player, once and over any scene, what has become of a file or a mod."""

import logging
from collections.abc import Callable
from pathlib import PurePath

from msgspec.structs import replace

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.panels import report
from hovercab.art.style import GREEN, RED
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.languages import Language
from hovercab.render.ticker import LONGEST_FRAME
from hovercab.store.json_store import Trouble
from hovercab.ui.drawing.screen import Screen

LEAST_SECONDS, SECONDS = 2.0, 10.0
MOST_MISTAKES_SHOWN = 3

_log = logging.getLogger(__name__)


class Troubles:
    """The message box over every scene, for errors and news of files and mods.

    A `heading` is the key of a text. It takes `troubles` out of their list as they come.
    """

    def __init__(self, troubles: list[Trouble], language: Callable[[], Language]) -> None:
        self._troubles, self._language = troubles, language
        self.shown: list[str] = []
        self._heading = ""
        self._colour = RED
        self._seconds_left = 0.0

    def tell(self, heading: str, error: ContentError) -> None:
        _log.warning("%s", error)
        self._show(heading, in_short(error, self._language()), RED)

    def warn(self, heading: str, text: str) -> None:
        self._show(heading, [text], RED)

    def announce(self, heading: str, text: str) -> None:
        self._show(heading, [text], GREEN)

    def dismiss(self) -> None:
        """The player has moved on. A key that was on its way does not count."""
        if self._seconds_left < SECONDS - LEAST_SECONDS:
            self.shown.clear()

    def advance(self, seconds: float) -> None:
        self._seconds_left -= min(seconds, LONGEST_FRAME)
        if self._seconds_left <= 0:
            self.shown.clear()
        while self._troubles:
            trouble, words = self._troubles.pop(0), self._language()
            field = f" ({trouble.field})" * bool(trouble.field)
            _log.warning("%s", words.text(trouble.kind, file=f"{trouble.file}{field}"))
            line = words.text(trouble.kind, file=trouble.file.name + field)
            self._show("file_trouble", [line], RED)

    def draw(self, screen: Screen) -> None:
        if self.shown:
            picture = report(self._language().text(self._heading), tuple(self.shown), self._colour)
            screen.put(picture, SCREEN_WIDTH / 2, SCREEN_HEIGHT - 6)

    def _show(self, heading: str, lines: list[str], colour: str) -> None:
        earlier = self.shown[-2:] if heading == self._heading else []
        self.shown = list(dict.fromkeys([*earlier, *lines]))
        self._heading = heading
        self._colour = colour
        self._seconds_left = SECONDS


def in_short(error: ContentError, words: Language) -> list[str]:
    """The first few mistakes, with only the ends of their paths."""
    lines = [
        str(replace(mistake, file="/".join(PurePath(mistake.file).parts[-2:])))
        for mistake in error.mistakes[:MOST_MISTAKES_SHOWN]
    ]
    more = len(error.mistakes) - len(lines)
    return [*lines, words.text("more_mistakes", count=more)] if more else lines
