"""What commands write: progress, files and amounts."""

import sys
from pathlib import Path

from hovercab.cli.shared.status import CommandError
from hovercab.files import write_atomically
from hovercab.loading.shifts.description import Shift


def show_progress(text: str) -> None:
    """Replace the line of progress, if a person is watching. An empty text clears it."""
    if sys.stderr.isatty():
        print(f"\r{text[:78]:78}\r", end="", file=sys.stderr, flush=True)


def write_output(path: Path, data: bytes, made_from: Shift | None = None, *inputs: Path) -> None:
    """Never over what it was made from."""
    try:
        if made_from and path.exists() and path.samefile(made_from.file):
            raise CommandError(f"{path}: that is the shift itself, and stays: choose another name")
        if path.exists() and any(map(path.samefile, inputs)):
            raise CommandError(f"{path}: that file was read, and stays: choose another name")
        write_atomically(path, data)
    except OSError as error:
        raise CommandError(f"{path}: cannot be written: {error.strerror}") from error


def dollars(cents: int) -> str:
    return f"${cents / 100:,.2f}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
