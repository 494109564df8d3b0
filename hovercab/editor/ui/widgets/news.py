"""A message at the top of the field, which goes away by itself."""

from math import inf

from hovercab.art.style import GREEN, RED, YELLOW

NEWS_SECONDS, TROUBLE_SECONDS = 5.0, 12.0


class News:
    def __init__(self) -> None:
        self.text = ""
        self.colour = GREEN
        self._seconds = 0.0

    def tell(self, text: str) -> None:
        self._say(text, GREEN, NEWS_SECONDS)

    def warn(self, text: str) -> None:
        self._say(text, RED, TROUBLE_SECONDS)

    def insist(self, text: str) -> None:
        """It stays, and later news is added to it, until it has been `noticed`."""
        self._say(text, YELLOW, inf)

    def noticed(self) -> None:
        if self._seconds == inf:
            self._seconds = NEWS_SECONDS

    def clear(self) -> None:
        self.text, self._seconds = "", 0.0

    def advance(self, seconds: float) -> None:
        self._seconds -= seconds
        if self._seconds <= 0:
            self.clear()

    def _say(self, text: str, colour: str, seconds: float) -> None:
        if self._seconds == inf:
            self.text += f"\n{text}"
        else:
            self.text = text
            self.colour = colour
            self._seconds = seconds
