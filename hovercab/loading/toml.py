"""TOML files to checked values, with the line of each mistake."""

import re
import tomllib
from bisect import bisect
from functools import cache
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from hovercab.loading.mistakes import Mistakes, unknown
from hovercab.loading.text import read_text
from hovercab.loading.toml_hints import in_plain_words, likely_fix

S = TypeVar("S", bound=Struct)

_NAME = re.compile(r"\s*+\[*+([^]=]*+)[]=]")  # of the table that a line opens, or the key it sets


class TomlFile:
    """A parsed file, which still knows where its tables and keys stand."""

    def __init__(self, path: Path) -> None:
        text = read_text(path)
        self.mistakes = Mistakes(str(path))
        # Text that is copied from a page has no-break spaces. Within quotes, they are meant.
        self._lines = lines = [
            "".join((start.replace("\N{NO-BREAK SPACE}", " "), *rest))
            for start, *rest in (
                re.split("([\"'])", line, maxsplit=1) for line in text.splitlines()
            )
        ]
        self._lines_by_name: dict[str, list[int]] = {}
        for number, found in enumerate(map(_NAME.match, lines), start=1):
            if found:
                self._lines_by_name.setdefault(found[1].strip().lower(), []).append(number)
        try:
            self.tables: dict[str, Any] = tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            place = re.search(r" \(at line (\d+).*", str(error))
            message = str(error).removesuffix(place[0] if place else "")
            line = int(place[1]) if place else len(self._lines)
            fix = likely_fix("".join(self._lines[line - 1 : line]), message)
            raise self.mistakes.refusal(line, fix) from None
        except (RecursionError, ValueError):
            message = "a value is nested too deeply, or has too many digits"
            raise self.mistakes.refusal(None, message) from None

    def line_of(self, name: str, after: int | None = None) -> int | None:
        """The first line past `after` that opens a table or sets a key of this name."""
        lines = self._lines_by_name.get(name.lower(), [])
        index = bisect(lines, after or 0)
        return lines[index] if index < len(lines) else after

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
                if message.startswith("Invalid enum value") and (choices := _choices(kind, key)):
                    message = unknown("value", str(table[key]), choices)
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


def _choices(kind: type[Struct], key: str) -> list[str]:
    found = next(field.type for field in fields_of(kind) if field.encode_name == key)
    found = found.type if isinstance(found, inspect.Metadata) else found
    return list(map(str, found.values)) if isinstance(found, inspect.LiteralType) else []


def _is_finite(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or isfinite(value)
