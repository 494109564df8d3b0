"""A large list of pronunciations, gzipped, in CMUdict's form: `cab K AE1 B`."""

import gzip
import zlib
from bisect import bisect_left
from pathlib import Path

from hovercab.loading.diagnostics import Diagnostics, WordError
from hovercab.loading.speech.notation import Sounds, read_phonemes
from hovercab.loading.speech.phonemes import Phonemes

MOST_CHARACTERS = 16_000_000
PAGE = 128  # lines, which are kept compressed together


class Dictionary:
    """Pronunciations by word. A line is parsed only when asked for, since a game needs few."""

    def __init__(self, path: Path, table: Phonemes) -> None:
        self._path, self._mistakes, self._table = path, Diagnostics(str(path)), table
        lines = sorted(self._lines())
        pages = [lines[first : first + PAGE] for first in range(0, len(lines), PAGE)]
        self._pages = [zlib.compress("\n".join(page).encode(), 1) for page in pages]
        # Copies, since the lines themselves would each hold on to the memory around it.
        self._last_lines = "\n".join(page[-1] for page in pages).splitlines()

    def get(self, word: str) -> Sounds | None:
        start = f"{word} "
        number = bisect_left(self._last_lines, start)
        page = b"".join(map(zlib.decompress, self._pages[number : number + 1])).decode()
        line = next((it for it in page.splitlines() if it.startswith(start)), None)
        if line is None:
            return None
        try:
            return read_phonemes(line.removeprefix(start).partition("#")[0], self._table)
        except WordError as error:
            raise self._mistakes.refusal(self._lines().index(line) + 1, str(error)) from None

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
