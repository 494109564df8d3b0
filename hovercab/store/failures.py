"""What is kept when the game itself fails."""

import platform
import traceback
from datetime import UTC, datetime
from pathlib import Path

from hovercab import __version__
from hovercab.files import write_atomically
from hovercab.store.home import home_folder

MOST_BYTES = 200_000  # the oldest failures drop out


def log_failure(error: BaseException) -> Path | None:
    """Add it to the log, and give that. None if it cannot be written."""
    path = home_folder() / "failures.log"
    heading = (
        f"\n{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, Hover Cab {__version__}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
    )
    entry = "".join([heading, *traceback.format_exception(error)]).encode(errors="replace")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        before = path.read_bytes() if path.exists() else b""
        write_atomically(path, (before + entry)[-MOST_BYTES:])
    except OSError:
        return None
    return path
