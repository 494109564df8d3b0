"""The pilot's flight for the title screen, worked out in another process."""

import pickle
import sys
import weakref
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from components.flight import Controls
from hovercab.loading.shifts.description import Shift
from hovercab.processes import module_command


class PilotsFlight:
    """The controls with which the pilot clears a shift, once another process has found them."""

    def __init__(self, shift: Shift) -> None:
        self.shift = shift
        self._process: Popen[bytes] | None = None
        self._answers: list[tuple[Controls, ...]] = []

    def controls(self) -> tuple[Controls, ...] | None:
        """One for each step, or None until they are known. The first call sets the pilot going."""
        if self._process is None:
            self._process = Popen(module_command(__name__), stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            weakref.finalize(self, self._process.kill)  # at the latest, as the game ends
            arguments = self._process, pickle.dumps(self.shift), self._answers
            Thread(target=_ask, args=arguments, name="pilot", daemon=True).start()
        return self._answers[0] if self._answers else None

    def cancel(self) -> None:
        if self._process:
            self._process.kill()


def _ask(pilot: Popen[bytes], question: bytes, answers: list[tuple[Controls, ...]]) -> None:
    answer, _ = pilot.communicate(question)
    if pilot.returncode == 0:  # with no pilot, the cab just stands there
        answers.append(pickle.loads(answer))


if __name__ == "__main__":
    from hovercab.pilot.proof import prove  # the game's own process has no use for the pilot

    pickle.dump(prove(pickle.load(sys.stdin.buffer)).controls, sys.stdout.buffer)
