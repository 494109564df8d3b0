"""Reads the command line, runs a command, and turns what goes wrong into an exit status."""

import errno
import gc
import io
import json
import logging
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from importlib import import_module
from pathlib import Path
from types import ModuleType

from hovercab import __version__
from hovercab.cli.shared.output import stdout_kept_clear
from hovercab.cli.shared.status import (
    FINE,
    INTERRUPTED,
    OUR_FAULT,
    UNUSABLE,
    CommandError,
    JsonReport,
    apologize,
)
from hovercab.loading.diagnostics import ContentError, printable

COMMANDS = "play", "edit", "listing", "check", "fly", "prove", "replay", "shot", "say", "new"
OPENED_BY = {".txt": "play", ".zip": "--mod", ".replay": "replay"}
NOT_UTF_8 = "this locale is not UTF-8: if a file's name has an accent, set PYTHONUTF8=1"


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's code
    # Before numpy is imported. Its threads are slow to start, and no array here is large enough.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    clean_ups = ExitStack()
    try:
        arguments = sys.argv[1:] if arguments is None else arguments
        if arguments and (how := OPENED_BY.get(Path(arguments[0]).suffix.lower())):
            raise CommandError(f"did you mean `hovercab {how} {printable(arguments[0])}`?")
        if not arguments:
            gc.disable()  # until the title is shown, as all that is made before lasts to the end
        parsed = _parser(all_commands() if arguments else ()).parse_args(arguments)
        if parsed.traceback:
            _show_tracebacks(clean_ups)
        status = _run(parsed)
        sys.stdout.flush()
    except (ContentError, CommandError) as error:
        print(error, file=sys.stderr)
        status = UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _is_a_closed_pipe(error):
            # Python flushes once more as it ends, and would complain then.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return FINE
        apologize(error)
        return OUR_FAULT
    finally:
        clean_ups.close()
    if status != FINE and sys.getfilesystemencoding() != "utf-8":
        print(NOT_UTF_8, file=sys.stderr)
    return status


def all_commands() -> list[ModuleType]:
    """The title does not wait for them."""
    return [import_module(f"hovercab.cli.{name}") for name in COMMANDS]


def _is_a_closed_pipe(error: Exception) -> bool:
    """Windows calls a write to one an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and os.name == "nt")


def _run(parsed: Namespace) -> int:
    with stdout_kept_clear() if getattr(parsed, "json", False) else nullcontext():
        result: int | JsonReport = parsed.run(parsed)
    if isinstance(result, JsonReport):
        print(json.dumps(result.data))
        return result.status
    return result


def _show_tracebacks(clean_ups: ExitStack) -> None:
    """Whoever turns an exception into a message logs it there first."""
    logger, handler = logging.getLogger("hovercab.traceback"), logging.StreamHandler()
    logger.setLevel(logging.DEBUG)
    logger.addHandler(handler)
    clean_ups.callback(logger.removeHandler, handler)
    clean_ups.callback(logger.setLevel, logging.NOTSET)


def _parser(commands: Sequence[ModuleType]) -> ArgumentParser:
    from hovercab.cli.play import run_title

    parser = ArgumentParser(
        prog="hovercab",
        description="Fly a taxi on jets, and set it down gently. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=f"Hover Cab {__version__}")
    _add_common_arguments(parser, "first_mods")
    parser.set_defaults(run=run_title, first_mods=[], trust=False, traceback=False)
    subs = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in commands:
        sub = subs.add_parser(command.NAME, help=command.__doc__, description=command.__doc__)
        command.add_arguments(sub)
        _add_common_arguments(sub, "mods")
        sub.set_defaults(run=command.run)
    return parser


def _add_common_arguments(parser: ArgumentParser, into: str) -> None:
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
    parser.add_argument(
        "--traceback", action="store_true", default=SUPPRESS, help="show all of a Python error"
    )
