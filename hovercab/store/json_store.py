"""One value, kept in a JSON file that carries its format's version."""

import json
import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path
from typing import Generic, Literal, TypeVar

import msgspec

from components.base import Value
from hovercab.files import write_unless_protected
from hovercab.loading.diagnostics import ContentError, UnreadableError
from hovercab.loading.parsing.text import read_text

LOCK_SECONDS = 2  # another game holds the lock for a few milliseconds

V = TypeVar("V", bound=Value)


class Trouble(Value):
    """What to tell the player. The language has a text for each kind."""

    kind: Literal["file_damaged", "file_newer", "file_unreadable", "file_unwritable"]
    file: Path  # for a damaged one, where it was set aside
    field: str = ""  # that is to blame


class _Header(msgspec.Struct):
    version: int


def locked(folder: Path) -> AbstractContextManager[object]:
    """Against other games. The folder is made if it is not there; or an OSError."""
    from filelock import FileLock  # the title does not wait for it

    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / ".lock", timeout=LOCK_SECONDS)


class JsonStore(Generic[V]):
    """Nothing here fails. A file that cannot be used stays as it is, and `value` works on."""

    def __init__(
        self, path: Path, default: V, report: Callable[[Trouble], None], version: int = 1
    ) -> None:
        """Any new field needs a new `version`, or an older game would take the file for damaged."""
        self.path = path
        self.value = default
        self._report = report
        self._version = version
        self._hands_off = False  # once the file has proved unusable
        if os.path.lexists(path):
            self._read()

    def change(self, how: Callable[[V], V]) -> None:
        """Change what the file holds by now, which another game may have added to."""
        changed = None
        try:
            if not self._hands_off:
                with locked(self.path.parent):
                    if os.path.lexists(self.path):
                        self._read()
                    changed = how(self.value)
                    self._write(changed)
        except OSError:
            self._give_up(Trouble(kind="file_unwritable", file=self.path))
        self.value = changed or how(self.value)

    def _read(self) -> None:
        try:
            fields = json.loads(read_text(self.path))
            if msgspec.convert(fields, _Header).version > self._version:
                self._give_up(Trouble(kind="file_newer", file=self.path))
                return
            del fields["version"]
            self.value = msgspec.convert(fields, type(self.value), str_keys=True)
        except UnreadableError:
            self._give_up(Trouble(kind="file_unreadable", file=self.path))
        except msgspec.ValidationError as error:  # most likely from an edit by hand
            self._set_aside(str(error).partition("`$.")[2].rstrip("`"))
        except (ContentError, ValueError, RecursionError):
            self._set_aside()

    def _write(self, value: V) -> None:
        if self._hands_off:
            return
        fields = {"version": self._version, **msgspec.to_builtins(value)}
        # A mod's file may have a name that is not Unicode. JSON can escape it, but msgspec cannot.
        text = json.dumps(fields, ensure_ascii=False, indent=2) + "\n"
        write_unless_protected(self.path, text.encode(errors="backslashreplace"))

    def _set_aside(self, field: str = "") -> None:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            self.path.rename(aside)
        except OSError:
            self._give_up(Trouble(kind="file_unreadable", file=self.path))
        else:
            self._report(Trouble(kind="file_damaged", file=aside, field=field))

    def _give_up(self, trouble: Trouble) -> None:
        if not self._hands_off:
            self._hands_off = True
            self._report(trouble)
