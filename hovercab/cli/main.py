"""Reads the command line, runs a command, and turns what goes wrong into an exit status."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib.metadata import version

from hovercab.cli import check, fly, listing, new, play, prove, say, shot
from hovercab.cli.common import FINE, UNUSABLE, CommandError
from hovercab.loading.mistakes import ContentError

COMMANDS = (play, listing, check, fly, prove, shot, say, new)
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's code
    try:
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
    return status


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="hovercab",
        description="Fly a taxi on jets, and set it down gently. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=f"Hover Cab {version('hovercab')}")
    parser.set_defaults(run=play.run_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        sub = commands.add_parser(command.NAME, help=command.__doc__, description=command.__doc__)
        command.add_arguments(sub)
        sub.set_defaults(run=command.run)
    return parser
