"""nights.json: the Long Nights and dailies that are under way, and the records of earlier ones."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from components.base import Value
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.parsing.text import read_text
from hovercab.night.daily import share_line
from hovercab.night.run import Run
from hovercab.store.records import Count

MOST_RECORDS = 1000  # past it, the oldest go, but for the best Long Nights
BEST_KEPT = 10


class NightRecord(Value):
    """A run that is over."""

    id: str
    day: str  # of a daily; or else the day on which it ended
    shifts: Count  # that were cleared
    takings: Count
    fittings: tuple[str, ...]
    assisted: bool
    line: str = ""  # to share: only a daily has one


class Nights(Value):
    """Runs under way, and records; the latest of each first."""

    runs: tuple[Run, ...] = ()
    records: tuple[NightRecord, ...] = ()

    def under_way(self, *, daily: bool) -> Run | None:
        return next((run for run in self.runs if bool(run.day) == daily), None)

    def dailies(self) -> list[NightRecord]:
        return [record for record in self.records if record.line]

    def best(self) -> list[NightRecord]:
        """Of the Long Nights. Any without assists comes before any with them."""
        nights = (record for record in self.records if not record.line)
        return sorted(nights, key=lambda it: (it.assisted, -it.shifts, -it.takings))[:BEST_KEPT]

    def record_of(self, run: Run) -> NightRecord | None:
        return next((record for record in self.records if record.id == run.id), None)

    def has_left_behind(self, run: Run) -> bool:
        """Whether another window has gone on from a run as it was saved, or has ended it."""
        is_further = any(it.id == run.id and it.point != run.point for it in self.runs)
        return is_further or self.record_of(run) is not None

    def with_run(self, run: Run, today: str, before: Run | None = None) -> "Nights":
        """In place of `before`, unless that is left behind. One that is over becomes a record."""
        others = tuple(it for it in self.runs if it.id != run.id)
        if self.record_of(run) or (before and self.has_left_behind(before)):
            return self
        if not run.is_over:
            return replace(self, runs=(run, *others))
        if run.tampered or not run.stages:
            return replace(self, runs=others)
        attempt = 1 + sum(record.day == run.day for record in self.dailies())
        new = NightRecord(
            id=run.id,
            day=run.day or today,
            shifts=run.cleared,
            takings=run.takings,
            fittings=run.fittings,
            assisted=run.assisted,
            line=share_line(run, attempt) if run.day else "",
        )
        best = self.best()
        kept = (it for age, it in enumerate(self.records, 1) if age < MOST_RECORDS or it in best)
        return Nights(runs=others, records=(new, *kept))


class LatestKeys:
    """The keys that were pressed since a run was saved, so that a kill takes none of them back.

    They are written in flight, so nothing waits for the disk. A file that is not whole, or is of
    another version or another save, counts for nothing.
    """

    def __init__(self, folder: Path, run: Run) -> None:
        self._path = folder / ("daily.keys" if run.day else "night.keys")
        self._heading = f"# 1 {run.id} {len(run.stages)} {run.progress and run.progress.outcome}\n"

    def write(self, keys: str) -> None:
        with suppress(OSError):
            self._path.touch()
            with self._path.open("r+b") as file:  # over the old ones: it is never empty
                file.write(f"{self._heading}{keys}\n# end\n".encode(errors="replace"))

    def read(self) -> str:
        with suppress(ContentError):
            text, end, _ = read_text(self._path).partition("# end")
            if text.startswith(self._heading) and end:
                return text
        return ""
