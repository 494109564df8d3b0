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
        self._mistakes, self._table = Diagnostics(str(path)), table
        try:
            with gzip.open(path, "rt", encoding="utf-8") as file:
                text = file.read(MOST_CHARACTERS + 1)
        except (OSError, EOFError, UnicodeError, zlib.error) as error:
            raise self._mistakes.refusal(None, "cannot be read as gzipped UTF-8 text") from error
        if len(text) > MOST_CHARACTERS:
            limit = f"too large: the limit is {MOST_CHARACTERS:,} characters"
            raise self._mistakes.refusal(None, limit)
        self._lines = text.splitlines()
        self._sorted = sorted(self._lines)

    def get(self, word: str) -> Sounds | None:
        start = f"{word} "
        index = bisect_left(self._sorted, start)
        if index == len(self._sorted) or not (line := self._sorted[index]).startswith(start):
            return None
        try:
            return read_phonemes(line.removeprefix(start).partition("#")[0], self._table)
        except WordError as error:
            raise self._mistakes.refusal(self._lines.index(line) + 1, str(error)) from None
