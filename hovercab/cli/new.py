"""Write a small, working, commented start; or generate a whole shift from a seed."""

import json
import os
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hovercab.cli.shared.files import write_output
from hovercab.cli.shared.mods import registry_of
from hovercab.cli.shared.status import FINE, CommandError
from hovercab.loading.diagnostics import printable
from hovercab.loading.kits import LEVELS
from hovercab.loading.mods.mod import BASE_GAME

NAME = "new"
USUAL_LEVEL = 3
TEMPLATES = BASE_GAME / "templates"
NAME_IN_TEMPLATE = b'"My Mod"'


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=["shift", "mod"], help="what to make")
    parser.add_argument("path", metavar="PATH", type=Path, help="the new file or folder")
    parser.add_argument("--seed", metavar="TEXT", help="generate the shift: any text gives another")
    parser.add_argument(
        "--level",
        metavar="1-10",
        type=int,
        choices=LEVELS,
        help=f"how hard a generated shift is (default: {USUAL_LEVEL})",
    )


def run(arguments: Namespace) -> int:
    path: Path = arguments.path
    if os.path.lexists(path):
        raise CommandError(f"{path}: it is there already, and stays as it is: choose another name")
    if arguments.what == "mod" and (arguments.seed, arguments.level) != (None, None):
        raise CommandError("only a shift is generated: leave out --seed and --level")
    if arguments.level and arguments.seed is None:
        raise CommandError("--level is for a generated shift: add --seed TEXT, with any text")
    if arguments.what == "shift":
        files = {path: _shift_file(arguments)}
        shift = path
    else:
        files = _mod_files(path)
        shift = path / "shifts" / "first.txt"
    for file, data in files.items():
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(
                f"{file.parent}: cannot be made a folder: {error.strerror}"
            ) from error
        write_output(file, data)
    print(f"Wrote {path}. Fly it while you edit it: hovercab play {shlex.quote(str(shift))}")
    return FINE


def _shift_file(arguments: Namespace) -> bytes:
    if arguments.seed is None:
        return (TEMPLATES / "shift.txt").read_bytes()
    from hovercab.generator.shifts import generate

    library = registry_of(arguments).home_of(arguments.path).library
    return generate(arguments.seed, arguments.level or USUAL_LEVEL, library).text.encode()


def _mod_files(folder: Path) -> dict[Path, bytes]:
    from hovercab.loading.schemas import schemas

    template = TEMPLATES / "mod"
    name = json.dumps(printable(folder.name)[:100], ensure_ascii=False).encode()
    files = {
        folder / path.relative_to(template): path.read_bytes().replace(NAME_IN_TEMPLATE, name)
        for path in sorted(template.rglob("*.*"))
    }
    return files | {folder / "schemas" / file: text.encode() for file, text in schemas().items()}
