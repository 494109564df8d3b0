"""The effects, instruments and tunes of some content folders, by name."""

from collections.abc import Sequence
from pathlib import Path

from hovercab.loading.mistakes import Mistake, UnreadableError, unknown
from hovercab.loading.sound.score import Tune
from hovercab.loading.sound.sounds import Sound, load_sound
from hovercab.loading.sound.tunes import load_tune


class Catalogue:
    """Of two folders that have the same name, the first wins: a mod goes before the base game."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.sounds = _files_in(folders, "sounds")
        self.instruments = _files_in(folders, "instruments")
        self.tunes = _files_in(folders, "tunes")
        files = *self.sounds.values(), *self.instruments.values(), *self.tunes.values()
        self.stamp = {path: path.stat().st_mtime_ns for path in files if path.exists()}

    def sound(self, name: str) -> Sound:
        return load_sound(_find("sound", name, self.sounds))

    def tune(self, name: str) -> Tune:
        return load_tune(_find("tune", name, self.tunes), self.instruments)


def _files_in(folders: Sequence[Path], kind: str) -> dict[str, Path]:
    return {
        path.stem.lower(): path
        for folder in reversed(folders)
        for path in sorted((folder / kind).glob("[!.]*.[tT][oO][mM][lL]"))
    }


def _find(what: str, name: str, files: dict[str, Path]) -> Path:
    if name.lower() not in files:
        raise UnreadableError([Mistake(file=f"{what}s", message=unknown(what, name, files))])
    return files[name.lower()]
