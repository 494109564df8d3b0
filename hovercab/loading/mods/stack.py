"""Where a name is looked up."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Protocol

from hovercab.loading.mods.mod import Mod, is_media


class Names(dict[str, Path]):
    """Files by their names. A picture or a recording also answers to its name with its suffix."""

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or self._with_suffix(str(name)) is not None

    def __missing__(self, name: str) -> Path:
        if (path := self._with_suffix(name)) is None:
            raise KeyError(name)
        return path

    def _with_suffix(self, name: str) -> Path | None:
        stem, dot, suffix = name.rpartition(".")
        path = self.get(stem)
        return path if path and is_media(path) and path.suffix.lower() == dot + suffix else None


class Named(Protocol):
    """Whatever finds the files of a kind by their names."""

    def names(self, kind: str) -> Mapping[str, Path]: ...


class ModStack:
    """Some mods, each in front of the next. `kind` is the name of a folder, such as `voices`."""

    def __init__(self, mods: Iterable[Mod]) -> None:
        self.mods = tuple(mods)
        self._names: dict[str, dict[str, Path]] = {}

    def names(self, kind: str) -> dict[str, Path]:
        """Of two files with one name, the one in front counts."""
        if kind not in self._names:
            names = Names()
            for mod in reversed(self.mods):
                if kind == "tunes":  # any recording can be played as music
                    names |= {name: it for name, it in mod.files("sounds").items() if is_media(it)}
                names |= mod.files(kind)
            self._names[kind] = names  # only when whole, as the voices are read by two threads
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
