"""A large list of pronunciations, gzipped, in CMUdict's form: `cab K AE1 B`."""

import gzip
import zlib
from bisect import bisect_left
from pathlib import Path

from hovercab.loading.diagnostics import Diagnostics, WordError
from hovercab.loading.speech.notation import Sounds, read_phonemes
from hovercab.loading.speech.phonemes import Phonemes

MOST_CHARACTERS = 16_000_000


class Dictionary:
    """Pronunciations by word. A line is parsed only when asked for, since a game needs few."""

    def __init__(self, path: Path, table: Phonemes) -> None:
        self._path, self._mistakes, self._table = path, Diagnostics(str(path)), table
        self._sorted = "\n".join(sorted(self._lines())) + "\n"  # a list is four times as large

    def get(self, word: str) -> Sounds | None:
        start, places = f"{word} ", range(len(self._sorted) - 1)
        line = self._line_at(bisect_left(places, start, key=self._line_at))
        if not line.startswith(start):
            return None
        try:
            return read_phonemes(line.removeprefix(start).partition("#")[0], self._table)
        except WordError as error:
            raise self._mistakes.refusal(self._lines().index(line) + 1, str(error)) from None

    def _line_at(self, place: int) -> str:
        text = self._sorted
        return text[text.rfind("\n", 0, place) + 1 : text.find("\n", place)]

    def _lines(self) -> list[str]:
        try:
            with gzip.open(self._path, "rt", encoding="utf-8") as file:
                text = file.read(MOST_CHARACTERS + 1)
        except (OSError, EOFError, UnicodeError, zlib.error) as error:
            raise self._mistakes.refusal(None, "cannot be read as gzipped UTF-8 text") from error
        if len(text) > MOST_CHARACTERS:
            limit = f"too large: the limit is {MOST_CHARACTERS:,} characters"
            raise self._mistakes.refusal(None, limit)
        return text.splitlines()
