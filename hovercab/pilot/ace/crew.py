"""Spreads the ace's searches over processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from multiprocessing.pool import Pool
from time import monotonic
from typing import TypeVar

from hovercab.loading.shifts.description import Shift
from hovercab.pilot.ace.navigator import Navigator
from hovercab.pilot.survey import Survey
from hovercab.play.flight import Flight

T = TypeVar("T")

AREA_FOR_ALL = 80_000_000  # each process has its own maps, of some bytes for each unit of area
GRACE_SECONDS = 10.0  # after the deadline, for a process that was killed or is stuck
TICK_SECONDS = 0.5


class Desk:
    """What one process keeps from job to job."""

    def __init__(self, shift: Shift) -> None:
        self.shift = shift

    @cached_property
    def navigator(self) -> Navigator:
        return Navigator(Survey(Flight(self.shift)))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """Its processes start when they are first needed, and end with the `with`."""

    def __init__(self, shift: Shift, cores: int) -> None:
        self.desk = Desk(shift)
        self._pool: Pool | None = None
        # A mod's classes exist only in the process that ran its Python.
        self.size = (
            1 if shift.code.mods else min(cores, AREA_FOR_ALL // (shift.width * shift.height))
        )

    def __enter__(self) -> "Crew":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.terminate()
            self._pool.join()

    def do(
        self, jobs: Sequence[Callable[[Desk], T]], deadline: float, waiting: Callable[[], None]
    ) -> Iterator[T]:
        """The results, as they come. The jobs must pickle, and mind the deadline themselves."""
        if self.size == 1 or len(jobs) == 1:
            yield from (job(self.desk) for job in jobs)
            return
        self._pool = self._pool or _start(self.size, self.desk.shift)
        results = self._pool.imap_unordered(_work, jobs)
        while monotonic() < deadline + GRACE_SECONDS:
            try:
                yield results.next(TICK_SECONDS)
            except multiprocessing.TimeoutError:
                waiting()
            except StopIteration:
                return


def _start(size: int, shift: Shift) -> Pool:
    """Ctrl-C is for this process alone. The others are deaf to it from their very start."""
    in_charge = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, signal.SIG_IGN) if in_charge else None
    try:
        return multiprocessing.get_context("spawn").Pool(size, _sit_down, (shift,))
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


_desk: Desk


def _sit_down(shift: Shift) -> None:
    global _desk
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _desk = Desk(shift)


def _work(job: Callable[[Desk], T]) -> T:
    return job(_desk)
