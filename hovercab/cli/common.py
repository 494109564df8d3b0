"""What the commands share: exit statuses, progress, and writing files."""

import sys
from pathlib import Path

from hovercab.files import write_atomically

FINE, FAILED, UNUSABLE = 0, 1, 2

SHIFT_HELP = "a file, a shift's name, a number in the first campaign, or CAMPAIGN/N"


class CommandError(Exception):
    """A command cannot do its work. The message is one line, for the user."""


def show_progress(text: str) -> None:
    """Replace the line of progress, if a person is watching. An empty text clears it."""
    if sys.stderr.isatty():
        print(f"\r{text[:78]:78}\r", end="", file=sys.stderr, flush=True)


def write_output(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise CommandError(f"{path}: cannot be written: {error.strerror}") from error


def dollars(cents: int) -> str:
    return f"${cents / 100:,.2f}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
