"""Unsaved work, kept in the player's folder, so that it comes back after a crash."""

import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import msgspec
from filelock import FileLock

from components.base import Value
from hovercab.editor.document import Document
from hovercab.editor.text.rows import Text, decode
from hovercab.files import version_of, write_atomically
from hovercab.loading.diagnostics import ContentError

VERSION = 1


class Draft(Value):
    """Unsaved work as it is stored, with the text that it began from."""

    version: int
    path: bytes | None  # a name need not be in any encoding
    saved: bytes
    work: bytes


class Recovery:
    """Keeps one editor's unsaved work in a file, under a lock that ends with its process."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / f"{uuid4().hex}.json"
        self._lock = FileLock(self._file.with_suffix(".lock"))
        self._kept: Draft | None = None

    def keep(self, document: Document, work: Text) -> None:
        """`work` may be ahead of the document, in the middle of an edit. Or an OSError."""
        if work.data == document.saved.data:
            self.forget()
            return
        path = os.fsencode(document.path) if document.path else None
        draft = Draft(version=VERSION, path=path, saved=document.saved.data, work=work.data)
        if draft != self._kept:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            write_atomically(self._file, msgspec.json.encode(draft))
            self._kept = draft

    def forget(self) -> None:
        if self._lock.is_locked:
            self.release()
            _remove(self._file)

    def release(self) -> None:
        """Leave the draft behind, as a crash would."""
        self._kept = None
        self._lock.release(force=True)

    def restore(self, path: Path | None = None) -> Document | None:
        """What a dead editor left of this file; or with none, the latest that any left."""
        files: list[Path] = []
        with suppress(OSError):
            files = sorted(self._file.parent.glob("*.json"), key=lambda f: -f.stat().st_mtime)
        for file in files:
            with suppress(OSError):  # which a lock that is held raises too
                with FileLock(file.with_suffix(".lock"), timeout=0):
                    document = self._adopt(file, path)
                if document:
                    _remove(file)
                    return document
        return None

    def _adopt(self, file: Path, wanted: Path | None) -> Document | None:
        try:
            if version_of(data := file.read_bytes()) > VERSION:
                return None  # it waits for the newer game that wrote it
            draft = msgspec.json.decode(data, type=Draft)
            path = Path(os.fsdecode(draft.path)) if draft.path else None
            document = Document(decode(draft.saved), path)
            document.edit(decode(draft.work))
        except (msgspec.DecodeError, RecursionError, ContentError):
            file.rename(file.with_suffix(".damaged"))
            return None
        if wanted and not (document.path and document.path.resolve() == wanted.resolve()):
            return None
        self._lock.acquire()
        file.replace(self._file)  # needs no room on the disk
        self._kept = draft
        return document


def _remove(file: Path) -> None:
    for path in (file, file.with_suffix(".lock")):
        with suppress(OSError):
            path.unlink()
