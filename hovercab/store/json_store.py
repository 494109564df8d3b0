"""One value, kept in a JSON file that carries its format's version."""

import atexit
import errno
import json
import os
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Generic, Literal, TypeVar

import msgspec

from components.base import Value
from hovercab.files import Header, free_path, write_unless_protected
from hovercab.loading.diagnostics import ContentError, UnreadableError
from hovercab.loading.parsing.text import read_text

LOCK_SECONDS = 2  # another game holds the lock for a few milliseconds
MOST_BYTES = 32 * 1024 * 1024  # to read, and to write

V = TypeVar("V", bound=Value)
TroubleKind = Literal["file_damaged", "file_newer", "file_unreadable", "file_unwritable"]


class Trouble(Value):
    """A problem with a stored file, to tell the player. The language has a text for each kind."""

    kind: TroubleKind
    file: Path  # for a damaged one, where it was set aside
    field: str = ""  # that is to blame; or its line and column


def locked(folder: Path) -> AbstractContextManager[object]:
    """Lock a folder against other games. It is made if it is not there. Raises OSError."""
    from filelock import FileLock  # the title does not wait for it

    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / ".lock", timeout=LOCK_SECONDS)


class JsonStore(Generic[V]):
    """A value that is saved whenever it changes, in a file that several games may share.

    Nothing here raises. A file that cannot be used stays as it is, and `value` works on. A change
    that could not be saved is tried again with the next one, and when the program ends.
    """

    def __init__(
        self, path: Path, default: V, report: Callable[[Trouble], None], version: int = 1
    ) -> None:
        """Any new field needs a new `version`, or an older game would take the file for damaged."""
        self.path = path
        self.value = default
        self._report = report
        self._version = version
        self._stored = default  # what the file last held
        self._stamp: object = None  # of the file, at that time
        self._unsaved: list[Callable[[V], V]] = []
        self._told: set[TroubleKind] = set()  # since the last save
        self.refresh()

    def refresh(self) -> None:
        """Take in what another game has saved."""
        with suppress(OSError):
            status = self.path.stat()
            stamp = status.st_ino, status.st_mtime_ns, status.st_size
            if stamp != self._stamp and self._read():
                self._stamp = stamp

    def change(self, how: Callable[[V], V]) -> None:
        """If another game has saved meanwhile, `how` is applied anew to what that has left."""
        changed = how(self.value)
        try:
            self._value_of(msgspec.to_builtins(changed))
        except msgspec.ValidationError:  # the whole file would be taken for damaged
            self._tell("file_unwritable")
        else:
            self.value = changed
            self._unsaved.append(how)
            self._save()

    def _save(self) -> None:
        try:
            with locked(self.path.parent):
                if not os.path.lexists(self.path) or self._read():
                    self._write()
        except OSError:
            self._tell("file_unwritable")
        atexit.unregister(self._save)
        if self._unsaved:
            atexit.register(self._save)

    def _read(self) -> bool:
        """Say whether the file may be replaced."""
        try:
            fields = json.loads(read_text(self.path, MOST_BYTES))
            if msgspec.convert(fields, Header).version > self._version:
                self._tell("file_newer")
                return False
            del fields["version"]
            stored = self._value_of(fields)
        except UnreadableError:
            self._tell("file_unreadable")
            return False
        except msgspec.ValidationError as error:  # most likely from an edit by hand
            return self._set_aside(_field_in(str(error)))
        except json.JSONDecodeError as error:
            return self._set_aside(f"{error.lineno}:{error.colno}")
        except (ContentError, ValueError, RecursionError):
            return self._set_aside()
        if stored != self._stored:
            self.value = self._stored = stored
            for how in self._unsaved:
                self.value = how(self.value)
        return True

    def _value_of(self, fields: object) -> V:
        return msgspec.convert(fields, type(self.value), str_keys=True)

    def _write(self) -> None:
        fields = {"version": self._version, **msgspec.to_builtins(self.value)}
        # All in ASCII, so that any name comes back as it was, even one that is not Unicode.
        data = f"{json.dumps(fields, indent=2)}\n".encode()
        if len(data) > MOST_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        write_unless_protected(self.path, data)
        self._stored = self.value
        self._unsaved.clear()
        self._told.clear()

    def _set_aside(self, field: str = "") -> bool:
        try:
            aside = self.path.rename(free_path(self.path.with_suffix(".damaged.json")))
        except OSError:
            self._tell("file_unreadable")
            return False
        self._report(Trouble(kind="file_damaged", file=aside, field=field))
        return True

    def _tell(self, kind: TroubleKind) -> None:
        if kind not in self._told:
            self._told.add(kind)
            self._report(Trouble(kind=kind, file=self.path))


def _field_in(complaint: str) -> str:
    """The one that msgspec has found wrong, unknown or missing."""
    inside = re.findall(r"`\$\.(.*)`", complaint)
    return ".".join([*inside, *re.findall(r"field `(.{1,40}?)`", complaint)])
