"""The pilot's flight for the title screen, worked out in another process."""

import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection

from components.flight import Controls
from hovercab.loading.blueprints import Blueprint
from hovercab.loading.shifts.description import Shift


class Rehearsal:
    def __init__(self, shift: Shift, craft: Blueprint) -> None:
        self.shift = shift
        context = multiprocessing.get_context("spawn")  # a fork would copy the window's threads
        self._pipe, their_end = context.Pipe(duplex=False)
        self._process = context.Process(target=_prove, args=(shift, craft, their_end), daemon=True)
        self._process.start()
        their_end.close()
        self._controls: tuple[Controls, ...] | None = None

    def controls(self) -> tuple[Controls, ...] | None:
        """One for each step, or None until they are known. It never waits for the pilot."""
        with suppress(EOFError, OSError):  # with no pilot, the cab just stands there
            if self._controls is None and self._pipe.poll():
                self._controls = self._pipe.recv()
        return self._controls

    def cancel(self) -> None:
        self._process.kill()
        self._pipe.close()


def _prove(shift: Shift, craft: Blueprint, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game
    from hovercab.pilot.proof import prove  # the game's own process has no use for the pilot

    with suppress(OSError):  # the game has gone
        pipe.send(prove(shift, craft).controls)
