"""The other end of `prover.py`: a Request comes in, and progress and a Verdict go out."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from math import dist
from pathlib import Path
from threading import Thread

import msgspec

from components.flight import Body
from components.shapes import Point
from hovercab.editor.proof.prover import Request, Verdict
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import Mod
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.proof import Proof, prove
from hovercab.play.flight import Flight

LAST_TRY = 90.0  # seconds
BETWEEN_POINTS = 12
LEAP = 20  # in one step, as through a portal
NICENESS = 5  # the editor's own process comes first


def answer(request: Request, tell: Callable[[int | Verdict], None]) -> None:
    """A quick answer first. If that is no certain one, a longer search may still find a way."""
    library = Library([Mod(Path(os.fsdecode(mod))) for mod in request.mods], request.consent)
    try:
        shift = read_shift(request.text, library, os.fsdecode(request.file))
        proof = prove(shift, lambda it: tell(it.paid))
        if not (proof.cleared or any(problem.sure for problem in proof.problems)):
            tell(_verdict(shift, proof, is_final=False))
            proof = prove(shift, lambda it: tell(it.paid), budget=LAST_TRY)
        tell(_verdict(shift, proof, is_final=True))
    except ContentError as error:  # of a mod's Python
        tell(Verdict(cleared=False, problems=tuple(error.mistakes)))


def _verdict(shift: Shift, proof: Proof, is_final: bool) -> Verdict:
    flight = Flight(shift)
    body = flight.world.get(flight.craft, Body)
    ways = [list[Point]()]
    for controls in proof.controls:
        before = body.x, body.y
        flight.step(controls)
        body = flight.world.get(flight.craft, Body)
        if dist(before, (body.x, body.y)) > LEAP:
            ways.append([])
        middle = round(body.x + body.width / 2), round(body.y + body.height / 2)
        if not ways[-1] or dist(ways[-1][-1], middle) >= BETWEEN_POINTS:
            ways[-1].append(middle)
    return Verdict(
        cleared=proof.cleared,
        is_final=is_final,
        seconds=proof.seconds,
        controls=proof.controls,
        ways=tuple(map(tuple, ways)),
        problems=proof.problems,
    )


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    request = msgspec.json.decode(sys.stdin.buffer.readline(), type=Request)
    out = sys.stdout.buffer

    def tell(news: int | Verdict) -> None:
        out.write(msgspec.json.encode(news) + b"\n")
        out.flush()

    Thread(target=_end_with_the_editor, daemon=True).start()
    with redirect_stdout(sys.stderr):  # a mod may print
        answer(request, tell)


def _end_with_the_editor() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns as the pipe is closed
    os._exit(0)


if __name__ == "__main__":
    _serve()
