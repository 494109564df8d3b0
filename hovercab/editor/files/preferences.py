"""What the editor remembers from one time to the next, in editor.json."""

import os
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_documents_path

from components.base import Value
from hovercab.loading.diagnostics import printable

MOST_RECENT = 12


class Preferences(Value):
    """What editor.json holds."""

    folder: str = ""
    recent: tuple[str, ...] = ()  # shifts, the latest first
    author: str = ""  # of what is exported

    @property
    def place(self) -> Path:
        folders = self.folder, str(user_documents_path())
        return next(map(Path, filter(os.path.isdir, folders)), Path.home())

    @property
    def recent_files(self) -> list[Path]:
        """Those that are still there."""
        return [*map(Path, filter(os.path.isfile, self.recent))]

    def after(self, file: Path) -> "Preferences":
        """It has been opened or written."""
        file = file.absolute()
        shifts = [printable(str(file))] if file.suffix.lower() == ".txt" else []
        recent = tuple(dict.fromkeys((*shifts, *self.recent)))[:MOST_RECENT]
        return replace(self, folder=printable(str(file.parent)), recent=recent)
