"""TOML files to checked values, with the line of each mistake."""

import re
import tomllib
from bisect import bisect
from collections.abc import Collection, Iterator
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from hovercab.loading.diagnostics import Diagnostics, unknown
from hovercab.loading.parsing.fields import bare, field_named, settings_of
from hovercab.loading.parsing.text import read_text
from hovercab.loading.parsing.toml_hints import in_plain_words, likely_fix

S = TypeVar("S", bound=Struct)

_NAME = re.compile(r"\s*+\[*+([^]=]*+)[]=]")  # of the table that a line opens, or the key it sets
_BEFORE_QUOTES = re.compile("^[^\"']*")


class TomlFile:
    """A parsed TOML file, which knows the line of each of its tables and keys."""

    def __init__(self, path: Path) -> None:
        self.path, self.mistakes = path, Diagnostics(str(path))
        self.lines = [_with_plain_spaces(line) for line in read_text(path).splitlines()]
        self.tables = self._parse()
        self._lines_by_name: dict[str, list[int]] = {}
        for number, line in enumerate(self.lines, start=1):
            if found := _NAME.match(line):
                self._lines_by_name.setdefault(found[1].strip().lower(), []).append(number)

    def line_of(self, name: str, after: int | None = None) -> int | None:
        """The first line past `after` that opens a table or sets a key of this name."""
        lines = self._lines_by_name.get(name.lower(), [])
        index = bisect(lines, after or 0)
        return lines[index] if index < len(lines) else after

    def line_with(self, text: str, start: int | None) -> int | None:
        """The first line from `start` on that has this text in quotes."""
        double, single = f'"{text}"', f"'{text}'"
        numbered = enumerate(self.lines[(start or 1) - 1 :], start=start or 1)
        return next((n for n, line in numbered if double in line or single in line), start)

    def take(self, name: str, default: Any) -> Any:
        """Take a key out of the tables, whatever its letter case."""
        return self.tables.pop(next((k for k in self.tables if k.lower() == name), name), default)

    def take_each(self, name: str, most: int) -> Iterator[tuple[Any, int | None]]:
        """Take out the tables that are headed `[[name]]`, each with its line."""
        tables, line = self.take(name, []), None
        tables = tables if isinstance(tables, list) else [tables]
        if len(tables) > most:
            raise self.mistakes.refusal(self.line_of(name), f"too many {name}: the limit is {most}")
        for table in tables:
            line = self.line_of(name, line)
            yield table, line

    def convert(
        self, table: Any, kind: type[S], line: int | None = None, /, **names: Collection[str]
    ) -> S | None:
        """A table, which opens on `line`, as a struct; or None once its mistakes are noted.

        With `voice=voices`, the field `voice` must be one of these names, in any letter case.
        """
        before = len(self.mistakes.found)
        value = self.salvage(table, kind, line, **names)
        return value if len(self.mistakes.found) == before else None

    def salvage(
        self, table: Any, kind: type[S], line: int | None = None, /, **names: Collection[str]
    ) -> S | None:
        """As `convert`, but without the keys that are wrong, so that the rest can be checked."""
        found, valid = self.mistakes.found, table
        before = len(found)
        if isinstance(table, dict):
            valid = {}
            for key, value in table.items():
                count = len(found)
                checked = self._checked(key, value, kind, line, names.get(key.lower()))
                if len(found) == count:
                    valid[key.lower()] = checked
        while True:  # msgspec tells one mistake at a time, so each wrong key is left out in turn
            try:
                return msgspec.convert(valid, kind)
            except msgspec.ValidationError as error:
                message, _, place = str(error).partition(" - at `$.")
                message = in_plain_words(message)
            if (key := re.split(r"\W", place)[0]) and key in valid:
                self.mistakes.add(self.line_of(key, line), f"`{key}` is wrong: {message}")
                del valid[key]
                continue
            if len(found) == before:  # else it may only lack what was left out
                self.mistakes.add(line, message)
            return None

    def whole(self, kind: type[S], /, **names: Collection[str]) -> S:
        """All that has not been taken, as one struct; or a ContentError with all mistakes."""
        value = self.convert(self.tables, kind, **names)
        self.mistakes.raise_any()
        assert value is not None
        return value

    def _checked(
        self, key: str, value: Any, kind: type[S], start: int | None, names: Collection[str] | None
    ) -> Any:
        """Notes what msgspec would let pass, or would tell without a likely fix."""
        line = self.line_of(key, start)
        if key.lower() not in settings_of(kind):
            self.mistakes.add(line, unknown("field", key, settings_of(kind)))
        elif not _is_finite(value):
            self.mistakes.add(line, f"`{key}` must be a finite number")
        elif isinstance(value, dict) and _is_text(field_named(kind, key.lower()).type):
            # It has one for each language, and takes in every line down to the next heading.
            for stray in (it for it in value if len(it) > 2 and it.lower() in settings_of(kind)):
                fix = f"move it above the heading of `{key}`"  # `id` is Indonesian
                self.mistakes.add(self.line_of(stray, line), f"`{stray}` is no language: {fix}")
            value = {code.lower(): text for code, text in value.items()}
        elif isinstance(value, str):
            field = field_named(kind, key.lower())
            if isinstance(choice := bare(field.type), inspect.LiteralType):
                names = list(map(str, choice.values))
            elif names is not None:
                value = value.lower()
            if names is not None and value not in names and value != field.default:
                self.mistakes.add(line, unknown(key, value, names))
        return value

    def _parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads("\n".join(self.lines))
        except tomllib.TOMLDecodeError as error:
            place = re.search(r" \(at line (\d+).*", str(error))
            complaint = str(error).removesuffix(place[0] if place else "")
            line = int(place[1]) if place else len(self.lines)
            fix = likely_fix("".join(self.lines[line - 1 : line]), complaint)
            raise self.mistakes.refusal(line, fix) from None
        except (RecursionError, ValueError):
            message = "a value is nested too deeply, or has too many digits"
            raise self.mistakes.refusal(None, message) from None


def _with_plain_spaces(line: str) -> str:
    """Text that is copied from a page has no-break spaces. Within quotes, they are meant."""
    if line.isascii():
        return line
    return _BEFORE_QUOTES.sub(lambda found: found[0].replace("\N{NO-BREAK SPACE}", " "), line)


def _is_text(kind: inspect.Type) -> bool:
    return isinstance(bare(kind), inspect.StrType)


def _is_finite(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or isfinite(value)
