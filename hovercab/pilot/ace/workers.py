"""Spreads the ace's searches over processes.

It is no `multiprocessing.Pool`, which waits for ever for a process that has died, and no
`ProcessPoolExecutor`, which cannot stop one that is at work.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Self, TypeVar

from hovercab.loading.shifts.description import Shift
from hovercab.pilot.ace.estimates.navigator import Navigator
from hovercab.pilot.model.survey import Survey
from hovercab.play.flight import Flight

T = TypeVar("T")

AREA_FOR_ALL = 80_000_000  # each process has its own maps, of some bytes for each unit of area
TICK_SECONDS = 0.5


class Workspace:
    """What one process keeps from job to job."""

    def __init__(self, shift: Shift) -> None:
        self.shift = shift

    @cached_property
    def navigator(self) -> Navigator:
        return Navigator(Survey(Flight(self.shift)))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """They start when they are first needed, and end with the `with`.

    The job of one that dies goes to the others. With none left, this process does the work, and
    so a job that fails everywhere raises its error here.
    """

    def __init__(self, shift: Shift, cores: int) -> None:
        self.workspace = Workspace(shift)
        # A mod's classes exist only in the process that ran its Python.
        most = 1 if shift.code.mods else AREA_FOR_ALL // (shift.width * shift.height)
        self.size = min(cores, most)
        self._processes: list[BaseProcess] = []
        self._idle: list[Connection] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()

    def do(
        self, jobs: Sequence[Callable[[Workspace], T]], waiting: Callable[[], None]
    ) -> Iterator[T]:
        """The results, as they come. The jobs must pickle, and mind the time themselves."""
        to_do = deque(jobs)
        if self.size > 1 and len(jobs) > 1:
            yield from self._hand_out(to_do, waiting)
        yield from (job(self.workspace) for job in to_do)

    def _hand_out(
        self, to_do: deque[Callable[[Workspace], T]], waiting: Callable[[], None]
    ) -> Iterator[T]:
        if not self._processes:
            self._start()
        busy: dict[Connection, Callable[[Workspace], T]] = {}
        while busy or (to_do and self._idle):
            while to_do and self._idle:
                pipe, job = self._idle.pop(), to_do.popleft()
                busy[pipe] = job
                _send(pipe, job)
            if not (ready := wait(list(busy), TICK_SECONDS)):
                waiting()
            for pipe in [pipe for pipe in busy if pipe in ready]:
                job = busy.pop(pipe)
                try:
                    result = pipe.recv()
                except (EOFError, OSError):
                    to_do.append(job)
                else:
                    self._idle.append(pipe)
                    yield result

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        # Ctrl-C is for this process alone. The others are deaf to it from their very start.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(self.size):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,))
                with theirs:  # once only the worker has its end, its death shows at ours
                    process.start()
                self._processes.append(process)
                self._idle.append(ours)
        finally:
            signal.signal(signal.SIGINT, before)
        # As an argument, a large shift would block `start` for good if the worker died first.
        for pipe in self._idle:
            _send(pipe, self.workspace.shift)


def _send(pipe: Connection, message: object) -> None:
    with suppress(OSError):  # a dead worker is noticed when its answer is due
        pipe.send(message)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand this down
    Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(Exception):  # see Workers
        workspace = Workspace(pipe.recv())
        while True:
            pipe.send(pipe.recv()(workspace))


def _end_with_the_parent() -> None:
    """Even if that is killed, and has no chance to end its workers."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
