"""A large list of pronunciations, gzipped, in CMUdict's form: `cab K AE1 B`."""

import gzip
import zlib
from bisect import bisect_left
from functools import lru_cache
from pathlib import Path

from hovercab.loading.diagnostics import Diagnostics, WordError, refusal
from hovercab.loading.mods.mod import stamp_of
from hovercab.loading.speech.notation import Sounds, read_phonemes
from hovercab.loading.speech.phonemes import Phonemes

MOST_CHARACTERS = 16_000_000
PAGE = 128  # lines, which are kept compressed together


class Dictionary:
    """Pronunciations by word. A line is parsed only when asked for, since a game needs few."""

    def __init__(self, path: Path, table: Phonemes) -> None:
        self._path, self._table = path, table
        self._pages, self._last_lines = _pages_of(path, *stamp_of(path))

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
            number = _lines_of(self._path).index(line) + 1
            raise Diagnostics(str(self._path)).refusal(number, str(error)) from None


@lru_cache(maxsize=2)  # each shift of a mod asks again, and reading takes 12 MB for a moment
def _pages_of(path: Path, *stamp: object) -> tuple[list[bytes], list[str]]:
    """And the last line of each."""
    lines = sorted(_lines_of(path))
    pages = [lines[first : first + PAGE] for first in range(0, len(lines), PAGE)]
    # Copies, since the lines themselves would each hold on to the memory around it.
    last_lines = "\n".join(page[-1] for page in pages).splitlines()
    return [zlib.compress("\n".join(page).encode(), 1) for page in pages], last_lines


def _lines_of(path: Path) -> list[str]:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            text = file.read(MOST_CHARACTERS + 1)
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        raise refusal(path, "cannot be read as gzipped UTF-8 text") from error
    if len(text) > MOST_CHARACTERS:
        raise refusal(path, f"too large: the limit is {MOST_CHARACTERS:,} characters")
    return text.splitlines()
