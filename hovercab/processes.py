"""Work that must not hold up a frame is done in a process of its own."""

import sys


def module_command(module: str, *arguments: str) -> list[str]:
    """Runs one of the game's modules. `tools/bundle.py` answers to the same form."""
    # -P keeps the current folder off the path, where a `components.py` would hide ours.
    return [sys.executable, "-P", "-m", module, *arguments]
