"""Reads the command line, runs a command, and turns what goes wrong into an exit status."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from hovercab import __version__
from hovercab.cli import check, edit, fly, listing, new, play, prove, replay, say, shot
from hovercab.cli.shared.status import FINE, UNUSABLE, CommandError
from hovercab.loading.diagnostics import ContentError, printable
from hovercab.store.failures import log_failure

COMMANDS = (play, edit, listing, check, fly, prove, replay, shot, say, new)
OPENED_BY = {".txt": "play", ".zip": "--mod", ".replay": "replay"}
OUR_FAULT, INTERRUPTED = 70, 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's code
    try:
        arguments = sys.argv[1:] if arguments is None else arguments
        if arguments and (how := OPENED_BY.get(Path(arguments[0]).suffix.lower())):
            raise CommandError(f"did you mean `hovercab {how} {printable(arguments[0])}`?")
        parsed = _parser().parse_args(arguments)
        status: int = parsed.run(parsed)
        sys.stdout.flush()
    except (ContentError, CommandError) as error:
        print(error, file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it ends, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FINE
    except Exception as error:
        if (log := log_failure(error)) is None:
            raise
        print(f"Sorry, Hover Cab has failed. Please send us the log: {log}", file=sys.stderr)
        return OUR_FAULT
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="hovercab",
        description="Fly a taxi on jets, and set it down gently. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=f"Hover Cab {__version__}")
    _add_mod_arguments(parser, "first_mods")
    parser.set_defaults(run=play.run_title, first_mods=[], trust=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        sub = commands.add_parser(command.NAME, help=command.__doc__, description=command.__doc__)
        command.add_arguments(sub)
        _add_mod_arguments(sub, "mods")
        sub.set_defaults(run=command.run)
    return parser


def _add_mod_arguments(parser: ArgumentParser, into: str) -> None:
    """Both before a command and after it. With no defaults here, neither place undoes the other."""
    parser.add_argument(
        "--mod",
        dest=into,
        action="append",
        type=Path,
        default=SUPPRESS,
        metavar="PATH",
        help="add a mod's folder or ZIP; as often as needed",
    )
    parser.add_argument("--trust", action="store_true", default=SUPPRESS, help="run its Python")
