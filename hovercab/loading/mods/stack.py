"""Where a name is looked up."""

from collections.abc import Iterable
from pathlib import Path

from hovercab.loading.mods.mod import Mod


class ModStack:
    """Some mods, each in front of the next. `kind` is the name of a folder, such as `voices`."""

    def __init__(self, mods: Iterable[Mod]) -> None:
        self.mods = tuple(mods)
        self._names: dict[str, dict[str, Path]] = {}

    def names(self, kind: str) -> dict[str, Path]:
        """Of two files with one name, the one in front counts."""
        if kind not in self._names:
            self._names[kind] = {
                name: path for mod in reversed(self.mods) for name, path in mod.files(kind).items()
            }
        return self._names[kind]

    def all_named(self, kind: str, name: str) -> list[Path]:
        """For files that add up: from the back to the front."""
        return [path for mod in reversed(self.mods) if (path := mod.files(kind).get(name))]

    def all_single(self, name: str) -> list[Path]:
        """The same, for a file that lies in no folder."""
        return [path for mod in reversed(self.mods) if (path := mod.file(name))]


def mods_in(folders: Iterable[Path]) -> list[Mod]:
    """Those that are still there: an unpacked ZIP goes when the game has done with it."""
    return [Mod(folder) for folder in folders if folder.is_dir()]
