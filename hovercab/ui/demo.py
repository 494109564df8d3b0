"""The pilot's flight for the title screen, worked out in another process."""

import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from components.flight import Controls
from hovercab.loading.blueprints import Blueprint
from hovercab.loading.shifts.description import Shift


class Rehearsal:
    def __init__(self, shift: Shift, craft: Blueprint) -> None:
        self.shift, self._craft = shift, craft
        self._pilot: tuple[BaseProcess, Connection] | None = None
        self._controls: tuple[Controls, ...] | None = None

    def controls(self) -> tuple[Controls, ...] | None:
        """One for each step, or None until they are known. The first call sets the pilot going."""
        _, pipe = self._pilot = self._pilot or self._start()
        with suppress(EOFError, OSError):  # with no pilot, the cab just stands there
            if self._controls is None and pipe.poll():
                self._controls = pipe.recv()
        return self._controls

    def cancel(self) -> None:
        if self._pilot:
            process, pipe = self._pilot
            process.kill()
            pipe.close()

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")  # a fork would copy the window's threads
        pipe, theirs = context.Pipe(duplex=False)
        process = context.Process(
            target=_prove, args=(self.shift, self._craft, theirs), daemon=True
        )
        process.start()
        theirs.close()
        return process, pipe


def _prove(shift: Shift, craft: Blueprint, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game
    from hovercab.pilot.proof import prove  # the game's own process has no use for the pilot

    with suppress(OSError):  # the game has gone
        pipe.send(prove(shift, craft).controls)
