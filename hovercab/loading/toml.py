"""TOML files to checked values, with the line of each mistake."""

import re
import tomllib
from functools import cache
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from hovercab.loading.mistakes import Mistakes, unknown
from hovercab.loading.text import read_text

S = TypeVar("S", bound=Struct)

_NAME = re.compile(r"\s*+\[*+([^]=]*+)[]=]")  # of the table that a line opens, or the key it sets


class TomlFile:
    """A parsed file, which still knows where its tables and keys stand."""

    def __init__(self, path: Path) -> None:
        text = read_text(path)
        self.mistakes = Mistakes(str(path))
        lines = text.splitlines()
        self._names = [(found := _NAME.match(line)) and found[1].strip() for line in lines]
        try:
            self.tables: dict[str, Any] = tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            place = re.search(r" \(at line (\d+).*", str(error))
            message = str(error).removesuffix(place[0] if place else "")
            line = int(place[1]) if place else len(lines)
            raise self.mistakes.refusal(line, f"this is not TOML: {message}") from None

    def line_of(self, name: str, after: int | None = None) -> int | None:
        """The first line past `after` that opens a table or sets a key of this name."""
        try:
            return self._names.index(name, after or 0) + 1
        except ValueError:
            return after

    def convert(self, table: Any, kind: type[S], line: int | None = None) -> S | None:
        """A table, which opens on `line`, as a struct; or None once its mistakes are noted."""
        before, known = len(self.mistakes.found), settings_of(kind)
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
def settings_of(kind: type[Struct]) -> tuple[str, ...]:
    """The fields that a file may set: all but running state."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return tuple(
        field.name
        for field in info.fields
        if not (
            isinstance(field.type, inspect.Metadata) and (field.type.extra or {}).get("running")
        )
    )


def _is_finite(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or isfinite(value)
