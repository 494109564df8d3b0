"""The pilot's proof of the shift in hand, worked out in another process."""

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
from hovercab.loading.library import Library
from hovercab.loading.mods.code import NO_CONSENT, Consent
from hovercab.processes import module_command


class Request(Value):
    """Plain data, since the classes of a mod's Python exist only where it has run."""

    text: str
    file: bytes
    mods: tuple[bytes, ...]
    consent: Consent = NO_CONSENT


class Snag(Value):
    message: str
    line: int | None = None
    place: Point | None = None


class Verdict(Value):
    cleared: bool
    is_final: bool = True  # else a better pilot is still trying
    seconds: float = 0.0
    controls: tuple[Controls, ...] = ()  # as far as it came
    ways: tuple[tuple[Point, ...], ...] = ()  # of the craft's middle, from leap to leap
    snags: tuple[Snag, ...] = ()


class Progress:
    paid = 0  # riders
    verdict: Verdict | None = None


class ProofRun:
    """No call waits for the pilot. Its `progress` comes in by itself."""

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
