"""What the commands share: exit statuses, mods, progress, and writing files."""

import sys
from argparse import Namespace
from pathlib import Path

from hovercab.files import write_atomically
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.shelf import Shelf
from hovercab.loading.shifts.description import Shift
from hovercab.store.home import mods_folder

FINE, FAILED, UNUSABLE = 0, 1, 2

SHIFT_HELP = "a file, a shift's name, a number in the first campaign, or CAMPAIGN/N"


class CommandError(Exception):
    """A command cannot do its work. The message is one line, for the user."""


def shelf_of(arguments: Namespace) -> Shelf:
    named = [*arguments.first_mods, *getattr(arguments, "mods", ())]
    return Shelf(named, mods_folder(), trust=arguments.trust)


def shift_of(arguments: Namespace) -> tuple[Campaign, Shift]:
    campaign, path = shelf_of(arguments).locate(arguments.shift)
    return campaign, campaign.library.load(path)


def all_campaigns(shelf: Shelf) -> list[Campaign]:
    """A broken mod is told of and left out; but one that was asked for is an error."""
    for entry in shelf.entries:
        if entry in shelf.named and not entry.works:
            raise CommandError(str(entry.loaded))
        if not entry.works:
            print(entry.loaded, file=sys.stderr)
    return list(shelf.campaigns())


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
