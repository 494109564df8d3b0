"""What commands print: progress, amounts and JSON."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress

STDOUT, STDERR = 1, 2


def show_progress(text: str) -> None:
    """Replace the line of progress, if a person is watching. An empty text clears it."""
    if sys.stderr.isatty():
        print(f"\r{text[:78]:78}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def stdout_kept_clear() -> Iterator[None]:
    """Whatever a mod prints within goes to stderr, also from the processes that are started."""
    stdout, saved = sys.stdout, os.dup(STDOUT)
    stdout.flush()
    os.dup2(STDERR, STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        with suppress(OSError):
            stdout.flush()
        os.dup2(saved, STDOUT)
        os.close(saved)


def dollars(cents: int) -> str:
    return f"${cents / 100:,.2f}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
