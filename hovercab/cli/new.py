"""Write a small, working, commented start."""

import os
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hovercab.cli.common import FINE, CommandError, write_output
from hovercab.loading.library import BASE_GAME

NAME = "new"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=["shift"], help="what to make")
    parser.add_argument("path", metavar="PATH", type=Path, help="the new file, such as mine.txt")


def run(arguments: Namespace) -> int:
    path: Path = arguments.path
    if os.path.lexists(path):
        raise CommandError(f"{path}: it is there already, and stays as it is: choose another name")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"{path.parent}: cannot be made a folder: {error.strerror}") from error
    write_output(path, (BASE_GAME / "templates" / "shift.txt").read_bytes())
    print(f"Wrote {path}. Fly it while you edit it: hovercab play {shlex.quote(str(path))}")
    return FINE
