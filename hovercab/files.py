"""Users' files: writing them, and the versions of their formats."""

import errno
import os
import shutil
import threading
from pathlib import Path

import msgspec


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
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_unless_protected(path: Path, data: bytes) -> None:
    """Replacing a read-only file would succeed, against its owner's wish."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    write_atomically(path, data)


class _Header(msgspec.Struct):
    version: int


def version_of(json: bytes | str) -> int:
    """Whatever else it holds; or one of msgspec's errors."""
    return msgspec.json.decode(json, type=_Header).version
