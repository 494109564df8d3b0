"""The pilot's proof of the shift in hand, worked out in another process after each edit."""

import os
import weakref
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

import msgspec
from msgspec.structs import replace

from components.base import Value
from components.flight import Controls
from components.shapes import Point
from hovercab.editor.analysis import Analysis
from hovercab.loading.diagnostics import Diagnostic
from hovercab.loading.library import Library
from hovercab.loading.mods.code import NO_CONSENT, Consent
from hovercab.processes import module_command

REST = 0.6  # seconds


class Request(Value):
    """A shift to prove. It is plain data, as a mod's classes exist only where its Python ran."""

    text: str
    file: bytes
    mods: tuple[bytes, ...]
    consent: Consent = NO_CONSENT


class Verdict(Value):
    """What came of the pilot's flight."""

    cleared: bool
    is_final: bool = True  # else a better pilot is still trying
    seconds: float = 0.0
    controls: tuple[Controls, ...] = ()  # as far as it came
    ways: tuple[tuple[Point, ...], ...] = ()  # of the craft's middle, from leap to leap
    problems: tuple[Diagnostic, ...] = ()


class Progress:
    """What the other process has told so far."""

    paid = 0  # riders
    verdict: Verdict | None = None


class ProofRun:
    """One proof in a process of its own. No call waits: its `progress` comes in by itself."""

    def __init__(self, text: str, library: Library, file: str) -> None:
        mods = tuple(os.fsencode(mod.folder.absolute()) for mod in library.mods[:-1])
        request = Request(text=text, file=os.fsencode(file), mods=mods, consent=library.consent)
        self.progress = Progress()
        command = module_command("hovercab.editor.proof.worker")
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        self.cancel = weakref.finalize(self, self.process.kill)  # at the latest, as the game ends
        arguments = self.process, msgspec.json.encode(request), self.progress
        Thread(target=_listen, args=arguments, name="proof", daemon=True).start()


def _listen(pilot: Popen[bytes], request: bytes, progress: Progress) -> None:
    assert pilot.stdin
    assert pilot.stdout
    with suppress(OSError, msgspec.DecodeError), pilot:  # it may be killed at any point
        pilot.stdin.write(request + b"\n")
        pilot.stdin.flush()
        for line in pilot.stdout:
            told = msgspec.json.decode(line, type=int | Verdict)
            if isinstance(told, int):
                progress.paid = told
            else:
                progress.verdict = told
    progress.verdict = replace(progress.verdict or Verdict(cleared=False), is_final=True)


class Prover:
    """Sends the pilot off whenever the work comes to rest, and calls it back at the next edit."""

    def __init__(self) -> None:
        self.run: ProofRun | None = None
        self._subject: object = None
        self._rested = 0.0

    @property
    def paid(self) -> int:
        return self.run.progress.paid if self.run else 0

    @property
    def seconds(self) -> float | None:
        """For which the pilot has been at it, if it still is."""
        return self._rested - REST if self.run and not self._is_done else None

    def verdict_on(self, analysis: Analysis) -> Verdict | None:
        """Never that on an earlier text, whose lines may be gone."""
        is_current = self._subject == (analysis.text, analysis.library)
        return self.run.progress.verdict if self.run and is_current else None

    def advance(self, seconds: float, analysis: Analysis) -> None:
        if (subject := (analysis.text, analysis.library)) != self._subject:
            self.stop()
            self._subject = subject
            return
        self._rested += seconds
        if self.run is None and self._rested >= REST and analysis.can_be_proved:
            self.run = ProofRun(analysis.text.plain, analysis.library, analysis.file)

    def pause(self) -> None:
        """A verdict stays. A proof that is under way begins again at the next `advance`."""
        if not self._is_done:
            self.stop()

    def stop(self) -> None:
        if self.run:
            self.run.cancel()
        self.run, self._rested = None, 0.0

    @property
    def _is_done(self) -> bool:
        verdict = self.run.progress.verdict if self.run else None
        return verdict is not None and verdict.is_final
