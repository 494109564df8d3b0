"""A shift's text, all that it has been, and its file."""

import errno
import os
from collections.abc import Hashable
from pathlib import Path

from hovercab.editor.text.rows import Text, decode
from hovercab.files import write_unless_protected
from hovercab.loading.diagnostics import refusal
from hovercab.loading.parsing.text import MOST_BYTES


class Document:
    """A shift's text, its undo history and its file.

    `saved` is the text as its file has it; or with no file yet, as it began.
    """

    def __init__(self, text: Text, path: Path | None = None) -> None:
        self.text = self.saved = text
        self.path = path
        self._past: list[Text] = []
        self._future: list[Text] = []
        self._run: Hashable = None

    @classmethod
    def open(cls, path: Path) -> "Document":
        """Or a ContentError."""
        try:
            return cls(decode(_read(path), str(path)), path.absolute())
        except OSError as error:
            raise refusal(path, f"cannot be read: {error.strerror}") from error

    @property
    def unsaved(self) -> bool:
        return self.text is not self.saved and self.text.data != self.saved.data

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def edit(self, text: Text, run: Hashable = None) -> None:
        """Edits that follow one another in the same `run`, such as typing, are one step."""
        if text == self.text:
            return
        if run is None or run != self._run:
            self._past.append(self.text)
        elif text == self._past[-1]:  # the run has come back to where it began
            text, run = self._past.pop(), None
        self.text, self._run = text, run
        self._future.clear()

    def end_run(self) -> None:
        """Make the next edit a step of its own."""
        self._run = None

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def changed_elsewhere(self) -> bool:
        """A file that is gone has nothing to lose, so it does not count. One that cannot be
        read does, as it may hold anything."""
        try:
            return self.path is not None and _read(self.path) != self.saved.data
        except OSError:
            return os.path.isfile(self.path or "")  # noqa: PTH113 (never raises)

    def reload(self) -> None:
        """Take what the file has now, as a step that can be undone. Or a ContentError."""
        assert self.path is not None
        self.edit(Document.open(self.path).text)
        self.saved = self.text

    def save_as(self, path: Path) -> None:
        """Over whatever is there. After an OSError, both the file and the work are as before."""
        if len(self.text.data) > MOST_BYTES:  # it could never be opened again
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        write_unless_protected(path, self.text.data)
        self.path, self.saved, self._run = path.absolute(), self.text, None

    def _step(self, source: list[Text], target: list[Text]) -> None:
        if source:
            target.append(self.text)
            self.text, self._run = source.pop(), None


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
