"""Find the mistakes in shift files and in whole mods."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hovercab.cli.shared.mods import shelf_of
from hovercab.cli.shared.output import show_progress
from hovercab.cli.shared.status import FAILED, FINE, UNUSABLE, CommandError
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, UnreadableError
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import FOLDERS, MANIFEST, folder_around
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.shelf import Shelf

NAME = "check"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="+",
        help="a shift, a folder of them, or a mod's folder or ZIP",
    )


def run(arguments: Namespace) -> int:
    shelf = shelf_of(arguments)
    return max(_check(one, shelf) for wanted in arguments.paths for one in _unfolded(wanted))


def _unfolded(wanted: str) -> list[str]:
    """A folder of loose shifts stands for each of them."""
    if not os.path.isdir(wanted):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return [wanted]
    folder = Path(wanted)
    if any((folder / name).exists() for name in (MANIFEST, *FOLDERS)):
        return [wanted]
    if files := sorted(folder.glob("*.[tT][xX][tT]")):
        return list(map(str, files))
    raise CommandError(f"{folder}: there is no {MANIFEST} here, and no shift ending in `.txt`")


def _check(wanted: str, shelf: Shelf) -> int:
    show_progress(f"checking {wanted}")
    try:
        campaign, path = _read(wanted, shelf)
    except UnreadableError as error:
        result = str(error)
        stream = sys.stderr
        status = UNUSABLE
    except ContentError as error:
        result = str(error)
        stream = sys.stdout
        status = FAILED
    else:
        result = f"{campaign.library.shown(path)}: no mistakes"
        stream = sys.stdout
        status = FINE
        if campaign.library.code.withheld:
            result += (
                " in its data. Its Python was not run: --trust checks that, and its components"
            )
    show_progress("")
    print(result, file=stream)
    return status


def _read(wanted: str, shelf: Shelf) -> tuple[Campaign, Path]:
    path, mod = Path(wanted), None
    if os.path.exists(wanted):  # noqa: PTH110
        if path.is_dir() or path.suffix.lower() == ".zip":
            mod = path
        elif path.suffix.lower() in (".toml", ".py"):
            mod = folder_around(path) or path.parent
    if mod:
        return load_mod(open_mod(mod), shelf.consent()), mod
    campaign, path = shelf.locate(wanted)
    campaign.library.load(path)
    return campaign, path
