"""Tells the player, once, of each file of theirs that could not be used."""

import logging
from collections.abc import Callable

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.sprites.panels import report
from hovercab.loading.languages import Language
from hovercab.store.kept import Trouble
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.ticker import LONGEST_FRAME

SECONDS = 10.0


class Troubles:
    """It empties the list that it is given."""

    def __init__(self, troubles: list[Trouble], language: Callable[[], Language]) -> None:
        self._troubles, self._language = troubles, language
        self.shown: list[str] = []
        self._seconds_left = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds_left -= min(seconds, LONGEST_FRAME)
        if self._seconds_left <= 0:
            self.shown.clear()
        while self._troubles:
            trouble, words = self._troubles.pop(0), self._language()
            logging.getLogger(__name__).warning("%s", words.text(trouble.kind, file=trouble.file))
            self.shown.append(words.text(trouble.kind, file=trouble.file.name))
            self._seconds_left = SECONDS

    def draw(self, screen: Screen) -> None:
        if self.shown:
            picture = report(self._language().text("file_trouble"), tuple(self.shown))
            screen.put(picture, SCREEN_WIDTH / 2, SCREEN_HEIGHT - 6)
