"""Users' files: writing them, and the versions of their formats."""

import errno
import os
import shutil
import threading
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

import msgspec

WAITS = 0.01, 0.04, 0.15  # seconds


def write_atomically(path: Path, data: bytes) -> None:
    """The file has either its old bytes or all of the new ones, whenever the program dies."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe must not be replaced
        return
    path = path.resolve()
    temporary = path.with_name(f".hovercab-{os.getpid()}-{threading.get_native_id()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        patiently(lambda: temporary.replace(path))
    finally:
        temporary.unlink(missing_ok=True)


def patiently(move: Callable[[], object]) -> None:
    """Windows refuses to move a file for as long as a virus scanner or an indexer has it open."""
    for wait in WAITS:
        try:
            move()
        except PermissionError:
            time.sleep(wait)
        else:
            return
    move()


def free_path(path: Path) -> Path:
    """The first of `name-1.txt`, `name-2.txt` and so on that is not there."""
    paths = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_unless_protected(path: Path, data: bytes) -> None:
    """Replacing a read-only file would succeed, against its owner's wish."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    write_atomically(path, data)


class Header(msgspec.Struct):
    """The one field that all versions of a file have."""

    version: int


def version_of(json: bytes | str) -> int:
    """Whatever else it holds; or one of msgspec's errors."""
    return msgspec.json.decode(json, type=Header).version
