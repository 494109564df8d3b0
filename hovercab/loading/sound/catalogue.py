"""The effects, instruments and tunes of some mods' folders, by name."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hovercab.loading.diagnostics import ContentError, Diagnostic, UnreadableError, unknown
from hovercab.loading.mods.mod import is_media
from hovercab.loading.mods.stack import ModStack, mods_in
from hovercab.loading.parsing.text import bytes_of
from hovercab.loading.sound.recordings import Recording
from hovercab.loading.sound.score import Tune
from hovercab.loading.sound.sounds import Sound, load_sound
from hovercab.loading.sound.tunes import load_tune


class Catalogue(ModStack):
    """The sound files of some mods, by name. Its `stamp` changes whenever one is saved."""

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(mods_in(folders))
        self.stamp: dict[Path, int] = {}
        with suppress(ContentError, OSError):  # it is told when a sound is asked for
            for kind in ("sounds", "instruments", "tunes"):
                self.stamp |= {path: path.stat().st_mtime_ns for path in self.names(kind).values()}

    @property
    def sounds(self) -> dict[str, Path]:
        return self.names("sounds")

    @property
    def instruments(self) -> dict[str, Path]:
        return self.names("instruments")

    def recording(self, what: str, name: str) -> Recording | None:
        """If that "sound" or "tune" is one."""
        path = _find(what, name, self.names(f"{what}s"))
        if is_media(path) and not bytes_of(path, 0):
            raise UnreadableError([])  # a replay had no room for it
        return Recording(path) if is_media(path) else None

    def sound(self, name: str) -> Sound:
        return load_sound(_find("sound", name, self.sounds))

    def tune(self, name: str) -> Tune:
        return load_tune(_find("tune", name, self.names("tunes")), self.instruments)


def _find(what: str, name: str, files: dict[str, Path]) -> Path:
    if name.lower() not in files:
        raise UnreadableError([Diagnostic(file=f"{what}s", message=unknown(what, name, files))])
    return files[name.lower()]
