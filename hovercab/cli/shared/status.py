"""How a command ends."""

import logging
import sys
from typing import NamedTuple

from hovercab.store.failures import log_failure

FINE, FAILED, UNUSABLE, OUR_FAULT, INTERRUPTED = 0, 1, 2, 70, 130


class JsonReport(NamedTuple):
    """What a command gives under `--json`, in place of a bare exit status. `main` prints it."""

    data: object
    status: int = FINE


class CommandError(Exception):
    """A command cannot do its work. The message is one line, for the user."""


def apologize(error: Exception) -> None:
    """Tell of a failure in the program itself, and log it."""
    logging.getLogger("hovercab.traceback").debug("", exc_info=error)
    if (log := log_failure(error)) is None:
        raise error
    print(f"Sorry, Hover Cab has failed. Please send us the log: {log}", file=sys.stderr)
