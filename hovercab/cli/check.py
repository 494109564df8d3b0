"""Find the mistakes in shift files."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hovercab.cli.common import FAILED, FINE, UNUSABLE, CommandError, show_progress
from hovercab.loading.library import Library
from hovercab.loading.mistakes import ContentError, UnreadableError

NAME = "check"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a shift, or a folder of them")


def run(arguments: Namespace) -> int:
    library, status = Library(), FINE
    for wanted in arguments.paths:
        try:
            for path in _files(wanted, library):
                status = max(status, _check(path, library))
        except (UnreadableError, CommandError) as error:
            print(error, file=sys.stderr)
            status = UNUSABLE
    return status


def _files(wanted: str, library: Library) -> list[Path]:
    if not os.path.isdir(wanted):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return [library.locate(wanted)]
    folder = Path(wanted, "shifts") if Path(wanted, "shifts").is_dir() else Path(wanted)
    if files := sorted(folder.glob("*.[tT][xX][tT]")):
        return files
    raise CommandError(f"{folder}: there are no shifts here: their names end in `.txt`")


def _check(path: Path, library: Library) -> int:
    try:
        show_progress(f"checking {path}")
        library.load(path)
    except UnreadableError as error:
        result, stream, status = str(error), sys.stderr, UNUSABLE
    except ContentError as error:
        result, stream, status = str(error), sys.stdout, FAILED
    else:
        result, stream, status = f"{path}: no mistakes", sys.stdout, FINE
    show_progress("")
    print(result, file=stream)
    return status
