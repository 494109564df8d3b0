"""TOML files to checked values, with the line of each mistake."""

import re
import tomllib
from functools import cache
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from hovercab.loading.mistakes import Mistakes, quoted, unknown
from hovercab.loading.text import read_text

S = TypeVar("S", bound=Struct)

_PLAIN_WORDS = {
    r"`str` matching regex '\^#.*?'": 'a colour such as "#ffcc00"',
    r"`str` matching regex '\^\(#.*?\|(.*)\).*?'": r'a colour such as "#ffcc00", or one of \1',
    r"`str` matching regex '.*?'": "a plain name, with no folder in it",
    r" - at `\$.*": "",
    r" \| null": "",
    "Expected": "it must be",
    ", got": ", not",
    "`float`": "a number",
    "`int`": "a whole number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    " >= ": " of at least ",
    " <= ": " of at most ",
    " > ": " above ",
    r"of length of (at \w+ \d+)": r"of length \1",
    r"(\d)\.0\b": r"\1",
    r"Object missing required field (`\w+`)": r"\1 is missing: add it",
}
_NAME = re.compile(r"\s*+\[*+([^]=]*+)[]=]")  # of the table that a line opens, or the key it sets


class TomlFile:
    """A parsed file, which still knows where its tables and keys stand."""

    def __init__(self, path: Path) -> None:
        text = read_text(path)
        self.mistakes = Mistakes(str(path))
        self._lines = lines = text.splitlines()
        self._names = [(found := _NAME.match(line)) and found[1].strip().lower() for line in lines]
        try:
            self.tables: dict[str, Any] = tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            place = re.search(r" \(at line (\d+).*", str(error))
            message = str(error).removesuffix(place[0] if place else "")
            line = int(place[1]) if place else len(self._lines)
            fix = _likely_fix("".join(self._lines[line - 1 : line]))
            raise self.mistakes.refusal(line, fix or f"this is not TOML: {message}") from None
        except (RecursionError, ValueError):
            message = "a value is nested too deeply, or has too many digits"
            raise self.mistakes.refusal(None, message) from None

    def line_of(self, name: str, after: int | None = None) -> int | None:
        """The first line past `after` that opens a table or sets a key of this name."""
        try:
            return self._names.index(name.lower(), after or 0) + 1
        except ValueError:
            return after

    def line_with(self, text: str, start: int | None) -> int | None:
        """The first line from `start` on that has this text in quotes."""
        found = re.compile(rf"""["']{re.escape(text)}(\.txt)?["']""", re.IGNORECASE).search
        numbered = enumerate(self._lines[(start or 1) - 1 :], start=start or 1)
        return next((number for number, line in numbered if found(line)), start)

    def take(self, name: str, default: Any) -> Any:
        """Take a key out of the tables, whatever its letter case."""
        return self.tables.pop(next((k for k in self.tables if k.lower() == name), name), default)

    def convert(self, table: Any, kind: type[S], line: int | None = None) -> S | None:
        """A table, which opens on `line`, as a struct; or None once its mistakes are noted."""
        before, known = len(self.mistakes.found), settings_of(kind)
        if isinstance(table, dict):
            table = {key.lower() if key.lower() in known else key: table[key] for key in table}
        for key, value in table.items() if isinstance(table, dict) else ():
            if key not in known:
                self.mistakes.add(self.line_of(key, line), unknown("field", key, known))
            elif not _is_finite(value):
                self.mistakes.add(self.line_of(key, line), f"`{key}` must be a finite number")
        if len(self.mistakes.found) > before:
            return None
        try:
            return msgspec.convert(table, kind)
        except msgspec.ValidationError as error:
            message, _, place = str(error).partition(" - at `$.")
            message = in_plain_words(message)
            if key := re.split(r"\W", place)[0]:
                self.mistakes.add(self.line_of(key, line), f"`{key}` is wrong: {message}")
            else:
                self.mistakes.add(line, message)
            return None


def load_toml(path: Path, kind: type[S]) -> S:
    """A whole file as one struct, or a ContentError."""
    file = TomlFile(path)
    value = file.convert(file.tables, kind)
    file.mistakes.raise_any()
    assert value is not None
    return value


@cache
def settings_of(kind: type[Struct]) -> list[str]:
    """The fields that a file may set: all but running state."""
    return [field.name for field in fields_of(kind) if not is_marked(field, "running", "link")]


@cache
def fields_of(kind: type[Struct]) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return info.fields


def is_marked(field: inspect.Field, *marks: str) -> bool:
    extra = field.type.extra if isinstance(field.type, inspect.Metadata) else None
    return any(mark in (extra or {}) for mark in marks)


def in_plain_words(message: str) -> str:
    """One of msgspec's messages, for someone who knows no Python."""
    for jargon, plain in _PLAIN_WORDS.items():
        message = re.sub(jargon, plain, message)
    return message


def _likely_fix(line: str) -> str | None:
    if re.search("[“”„‘’«»]", re.sub(r'"[^"]*"', "", line)):
        return 'these are curly quotes: write straight ones, as in `name = "Text"`'
    if comma := re.search(r"=\s*(-?\d+),(\d+)", line):
        return f"a decimal comma: write {quoted(f'{comma[1]}.{comma[2]}')}"
    if word := re.search(r"=\s*([^\W\d][\w -]*?)\s*(#|$)", line):
        lower = word[1].lower()
        return f"write {quoted(lower if lower in ('true', 'false') else repr(word[1]))}"
    return None


def _is_finite(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or isfinite(value)
