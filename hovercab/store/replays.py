"""The player's replays: the last flight, the best of each shift, and any that they have added."""

import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from hovercab.files import write_atomically
from hovercab.loading.diagnostics import ContentError, UnreadableError, refusal
from hovercab.loading.shifts.description import Shift
from hovercab.replay.file import SUFFIX, NewerReplayError, Replay, load_replay, packed
from hovercab.replay.playback import Playback
from hovercab.store.json_store import Trouble, locked


class Replays:
    """Keeping a flight never fails: a trouble is reported, once."""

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

    def best_path(self, key: str) -> Path:
        """For a `shift_key`. The letters are for people; the digest keeps shifts apart."""
        letters = "-".join(re.findall("[a-z0-9]+", key.rpartition("/")[2].lower()))[:40]
        digest = sha256(key.encode(errors="replace")).hexdigest()[:8]
        return self.folder / f"best-{letters}-{digest}{SUFFIX}"

    def keep_last(self, replay: Replay) -> None:
        self._keep(self.last, replay, lambda _: True)

    def keep_best(self, key: str, replay: Replay, shift: Shift) -> None:
        """The quickest, and any without assists before any with them."""
        path = self.best_path(key)

        def gives_way(old: Replay) -> bool:
            if old.shift != shift.text and Playback(old, shift).finish().phase != "cleared":
                path.rename(self._free_name(path.stem))  # the best of the shift as it was
                return True
            return (replay.assisted, replay.result.steps) < (old.assisted, old.result.steps)

        self._keep(path, replay, gives_way)

    def add(self, source: Path) -> str:
        """Copy in someone's replay, and give its title; or a ContentError."""
        replay = load_replay(source)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if source.resolve().parent != self.folder.resolve():
                write_atomically(self._free_name("added"), source.read_bytes())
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
            aside = path.rename(self._free_name(f"{path.stem}.damaged"))
            self._tell(Trouble(kind="file_damaged", file=aside))
            return True
        return False

    def _free_name(self, stem: str) -> Path:
        paths = (self.folder / f"{stem}-{number}{SUFFIX}" for number in count(1))
        return next(path for path in paths if not path.exists())

    def _tell(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)
