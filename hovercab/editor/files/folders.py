"""Looking through folders, for the file dialog."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path


def listing(folder: Path, suffixes: Collection[str]) -> list[tuple[str, bool]]:
    """Each name, and whether it is a folder's. Those come first. Or an OSError."""
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                is_wanted = entry.is_file() and entry.name.lower().endswith(tuple(suffixes))
                if not entry.name.startswith(".") and (is_wanted or entry.is_dir()):
                    found.append((entry.name, entry.is_dir()))
    return sorted(found, key=lambda entry: (not entry[1], entry[0].casefold()))


def path_typed(folder: Path, typed: str, suffixes: Collection[str]) -> Path:
    """A name, or a whole path. A file with none of the suffixes gets the first."""
    path = Path(os.path.normpath(folder / os.path.expanduser(typed.strip().strip('"'))))  # noqa: PTH111 (never raises)
    if os.path.isdir(path) or path.suffix.lower() in suffixes:  # noqa: PTH112
        return path
    return path.with_name(path.name + next(iter(suffixes)))
