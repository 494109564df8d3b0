"""Work that must not hold up a frame is done in a process of its own."""

import os
import sys

NICENESS = 5


def module_command(module: str, *arguments: str) -> list[str]:
    """Runs one of the game's modules. `tools/bundle.py` answers to the same form."""
    # -P keeps the current folder off the path, where a `components.py` would hide ours.
    return [sys.executable, "-P", "-m", module, *arguments]


def give_way() -> None:
    """From now on, the game's frames and its sound come before this process."""
    if sys.platform != "win32":
        os.nice(NICENESS)
