"""The player's replays: the last flight, the best of each shift, and any that they have added."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import product
from pathlib import Path
from unicodedata import normalize

from hovercab.files import free_path, patiently, write_atomically
from hovercab.loading.diagnostics import ContentError, UnreadableError, refusal
from hovercab.loading.shifts.description import Shift
from hovercab.replay.file import (
    SUFFIX,
    NewerReplayError,
    Replay,
    load_replay,
    packed,
    why_unreadable,
)
from hovercab.replay.playback import Playback
from hovercab.store.json_store import Trouble, locked


class Replays:
    """The folder of the player's replays. Keeping one never raises: a trouble is reported, once."""

    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.folder = folder
        self.last = folder / f"last{SUFFIX}"
        self._report = report
        self._reported: set[Trouble] = set()

    def paths(self) -> list[Path]:
        """The last flight, and then the others, the newest first."""
        ages = {}
        with suppress(OSError):
            for path in self.folder.iterdir():
                if path.suffix.lower() == SUFFIX and path.name[0] != "." and path.is_file():
                    ages[path] = -path.stat().st_mtime
        return sorted(ages, key=lambda path: (path != self.last, ages[path]))

    def best_path(self, key: str, layout: str) -> Path:
        """For a `shift_key`. The letters are for people; the digest keeps shifts apart."""
        letters = "-".join(re.findall("[a-z0-9]+", key.rpartition("/")[2].lower()))[:40]
        digest = sha256((key + layout).encode(errors="replace")).hexdigest()[:8]
        return self.folder / f"best-{letters}-{digest}{SUFFIX}"

    def best_without_layout(self, key: str) -> Path:
        """Where format 1 kept it. There, the names of mod and shift may have been decomposed."""
        mod, colon, rest = key.partition(":")
        campaign, slash, shift = rest.rpartition("/")
        spellings = product(*({name, normalize("NFD", name)} for name in (mod, shift)))
        paths = (self.best_path(a + colon + campaign + slash + b, "") for a, b in spellings)
        return next(filter(os.path.exists, paths), self.best_path(key, ""))

    def rename(self, old: Path, new: Path) -> None:
        """If the one is there, and the other is not."""
        with suppress(OSError):
            if not new.exists():
                patiently(lambda: old.rename(new))

    def keep_last(self, replay: Replay) -> None:
        self._keep(self.last, replay, lambda _: True)

    def keep_daily(self, name: str, replay: Replay) -> Path:
        """Beside any earlier one of that day."""
        path = free_path(self.folder / f"daily-{name}{SUFFIX}")
        if why_unreadable(replay):  # its flights have waited in nights.json, and add up
            self._tell(Trouble(kind="file_unwritable", file=path))
        else:
            self._keep(path, replay, lambda _: False)
        return path

    def keep_best(self, path: Path, replay: Replay, shift: Shift) -> None:
        """The quickest, or in a Rush the richest; and any without assists before any with them."""

        def rank(it: Replay) -> tuple[bool, float]:
            return it.assisted, it.start.cents - it.result.cents if shift.rush else it.result.steps

        def gives_way(old: Replay) -> bool:
            differs = (old.shift, old.mods[:-1]) != (replay.shift, replay.mods[:-1])
            if differs and Playback(old, shift).finish().phase != "cleared":
                path.rename(free_path(path))  # format 1 may have left one of an earlier layout
                return True
            return rank(replay) < rank(old)

        self._keep(path, replay, gives_way)

    def add(self, source: Path) -> str:
        """Copy in someone's replay, and give its title; or a ContentError."""
        replay = load_replay(source)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if source.resolve().parent != self.folder.resolve():
                write_atomically(free_path(self.folder / f"added{SUFFIX}"), source.read_bytes())
        except OSError as error:
            raise refusal(self.folder, f"cannot be written: {error.strerror}") from error
        return replay.title

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError:
            self._report(Trouble(kind="file_unwritable", file=path))

    def _keep(self, path: Path, replay: Replay, gives_way: Callable[[Replay], bool]) -> None:
        try:
            with locked(self.folder):
                if not path.exists() or self._may_replace(path, gives_way):
                    write_atomically(path, packed(replay))
        except OSError:
            self._tell(Trouble(kind="file_unwritable", file=path))

    def _may_replace(self, path: Path, gives_way: Callable[[Replay], bool]) -> bool:
        try:
            return gives_way(load_replay(path))
        except NewerReplayError:
            self._tell(Trouble(kind="file_newer", file=path))
        except UnreadableError:
            self._tell(Trouble(kind="file_unreadable", file=path))
        except ContentError:
            aside = path.rename(free_path(path.with_suffix(f".damaged{SUFFIX}")))
            self._tell(Trouble(kind="file_damaged", file=aside))
            return True
        return False

    def _tell(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)
