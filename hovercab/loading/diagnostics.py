"""What is wrong with a file, and how to say it."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from unicodedata import category

from components.base import Value
from components.shapes import Point

MOST_MISTAKES = 1000  # past this, the file is not of its kind at all
LONGEST_QUOTE = 40


class Diagnostic(Value):
    """Something that is wrong with a file, with its likely fix in the message."""

    file: str
    line: int | None = None
    message: str
    code: str = ""  # for programs, which never read the message
    values: tuple[tuple[str, str], ...] = ()  # what the message says of this case, by name
    warning: bool = False  # the file loads all the same
    place: Point | None = None  # in the field, where a pilot's way ended
    sure: bool = False  # no pilot can do better

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return printable(f"{place}: {'warning: ' * self.warning}{self.message}")


class ContentError(Exception):
    """A file cannot be used. Nothing of it was loaded."""

    def __init__(self, mistakes: Iterable[Diagnostic]) -> None:
        self.mistakes = sorted(
            dict.fromkeys(mistakes), key=lambda m: (m.file, m.line is None, m.line)
        )
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def refusal(file: object, message: str) -> ContentError:
    """The error for a mistake that belongs to no line."""
    return ContentError([Diagnostic(file=str(file), message=message)])


class UnreadableError(ContentError):
    """A file is not there, or cannot be opened."""


class WordError(Exception):
    """A word is miswritten. The message says what to write; whoever catches it adds the line."""

    def __init__(self, message: str, code: str = "", **values: object) -> None:
        super().__init__(message)
        self.code, self.values = code, values


class Diagnostics:
    """Gathers the mistakes of one file, so that all are told at once."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.found: list[Diagnostic] = []

    def add(self, line: int | None, message: str, code: str = "", /, **values: object) -> None:
        named = tuple((name, str(value)) for name, value in values.items())
        self.found.append(
            Diagnostic(file=self.file, line=line, message=message, code=code, values=named)
        )
        if len(self.found) == MOST_MISTAKES:
            raise self.refusal(
                None, f"gave up after {MOST_MISTAKES:,} mistakes: is it the right file?"
            )

    @contextmanager
    def on_line(self, line: int | None) -> Iterator[None]:
        """A WordError within is noted, and the reading goes on after the block."""
        try:
            yield
        except WordError as error:
            self.add(line, str(error), error.code, **error.values)

    def refusal(self, line: int | None, message: str) -> ContentError:
        """The error for a mistake after which there is no reading on."""
        return ContentError([*self.found, Diagnostic(file=self.file, line=line, message=message)])

    def raise_any(self) -> None:
        if self.found:
            raise ContentError(self.found)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text)


def legible(name: str) -> str:
    """Printable, but it keeps its no-break spaces, which French has before a `!`."""
    return "".join(c if category(c) == "Zs" else printable(c) for c in name)


def quoted(word: str) -> str:
    """A user's word, fit for a message: short, and with nothing that a terminal would obey."""
    shown = printable(word[:LONGEST_QUOTE])
    return f"`{shown}…`" if len(word) > LONGEST_QUOTE else f"`{shown}`"


def closest(word: str, known: Collection[str], likeness: float = 0.6) -> str | None:
    by_lower_case = {name.lower(): name for name in known}
    matches = get_close_matches(word[:LONGEST_QUOTE].lower(), by_lower_case, 1, likeness)
    return by_lower_case[matches[0]] if matches else None


def given_twice(what: str, first: int, second: int, fix: str) -> str:
    return f"{what} is given twice, on line {first} and on line {second}: {fix}"


def unknown(what: str, word: str, known: Collection[str]) -> str:
    """The message for a word that is not among the known ones."""
    guess = closest(word, known)
    fix = f"use one of {', '.join(known)}" if known else "there is none"
    fix = f"did you mean `{guess}`?" if guess else fix
    return f"unknown {what} {quoted(word)}: {fix}"
