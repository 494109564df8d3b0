"""A shift file as rows that keep their author's bytes. An edit gives a new Text."""

import codecs
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple, TypeAlias

from hovercab.loading.diagnostics import ContentError, refusal
from hovercab.loading.parsing.text import text_of

RowId: TypeAlias = int  # stays with a row as it is rewritten and moved

_ids = count()


class Encoding(NamedTuple):
    """How a file's text is stored, with its byte order mark if it has one."""

    name: str = "utf-8"
    mark: bytes = b""

    def of(self, text: str) -> bytes:
        return self.mark + text.encode(self.name)


ENCODINGS = (
    Encoding("utf-8", codecs.BOM_UTF8),
    Encoding("utf-16-le", codecs.BOM_UTF16_LE),
    Encoding("utf-16-be", codecs.BOM_UTF16_BE),
    *map(Encoding, ("utf-8", "utf-16-le", "utf-16-be", "cp1252")),
)


class Row(NamedTuple):
    """One line of the file, with its own line end."""

    id: RowId
    line: str
    end: str  # the file's last row may have none


@dataclass(frozen=True)
class Text:
    """A shift file's lines. It never changes: an edit makes a new one."""

    rows: tuple[Row, ...]
    encoding: Encoding
    newline: str  # for new rows

    @cached_property
    def lines(self) -> dict[RowId, str]:
        return {row.id: row.line for row in self.rows}

    @cached_property
    def plain(self) -> str:
        """For the reader: its line N is row N - 1."""
        return "".join(f"{row.line}\n" for row in self.rows)

    @cached_property
    def data(self) -> bytes:
        """In the author's encoding, unless that cannot hold what has been typed since."""
        *rows, last = self.rows or (Row(0, "", ""),)
        text = "".join(row.line + (row.end or self.newline) for row in rows) + last.line + last.end
        with suppress(UnicodeEncodeError, ContentError):
            if text_of(data := self.encoding.of(text), "") == text:
                return data
        return text.encode(errors="replace")

    def number_of(self, row: RowId) -> int:
        return list(self.lines).index(row) + 1

    def rewritten(self, lines: Mapping[RowId, str]) -> "Text":
        return self.with_rows(
            row._replace(line=lines[row.id]) if row.id in lines else row for row in self.rows
        )

    def without(self, gone: Collection[RowId]) -> "Text":
        return self.with_rows(row for row in self.rows if row.id not in gone)

    def inserted(self, index: int, lines: Iterable[str]) -> "Text":
        new = (Row(next(_ids), line, self.newline) for line in lines)
        return self.with_rows((*self.rows[:index], *new, *self.rows[index:]))

    def with_rows(self, rows: Iterable[Row]) -> "Text":
        return replace(self, rows=tuple(rows))


def decode(data: bytes, file: str = "") -> Text:
    """Whatever the game can read as text, or a ContentError."""
    text = text_of(data, file)
    ended = zip(text.splitlines(), text.splitlines(keepends=True), strict=True)
    rows = tuple(Row(next(_ids), line, whole[len(line) :]) for line, whole in ended)
    newline = next((row.end for row in rows if row.end in ("\n", "\r\n", "\r")), "\n")
    for encoding in ENCODINGS:
        with suppress(UnicodeEncodeError):
            if encoding.of(text) == data:
                return Text(rows, encoding, newline)
    raise refusal(file, "it could not be saved as it is: save it as plain text, in UTF-8")
