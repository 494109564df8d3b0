"""From the values of one line to the thing that it describes."""

from collections.abc import Callable
from math import inf

from components.shapes import Box, Capsule, Oval, Polygon
from hovercab.loading.diagnostics import WordError
from hovercab.loading.shifts.description import Deco, Motion, Mover, Pad, Piece, Sign, Solid
from hovercab.loading.shifts.words import Line
from systems.travellers.swing import too_fast

BEAM_THICKNESS = 3
SIGN_CORNER_RADIUS = 3
NARROWEST_GATE = 48


def block(line: Line, material: str, x: float, y: float, w: float, h: float) -> Solid:
    return Solid(line=line.number, material=material, outline=Box(x=x, y=y, width=w, height=h))


def oval(line: Line, material: str, x: float, y: float, w: float, h: float) -> Solid:
    return Solid(line=line.number, material=material, outline=Oval(x=x, y=y, width=w, height=h))


def poly(line: Line, material: str, *numbers: float) -> Solid:
    corners = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    return Solid(line=line.number, material=material, outline=Polygon(corners=corners))


def beam(line: Line, x1: float, y1: float, x2: float, y2: float) -> Solid:
    outline = Capsule(start=(x1, y1), end=(x2, y2), radius=BEAM_THICKNESS / 2)
    return Solid(line=line.number, material="steel", outline=outline)


def sign(line: Line, colour: str, x: float, y: float, w: float, h: float) -> Sign:
    outline = Box(x=x, y=y, width=w, height=h, radius=min(SIGN_CORNER_RADIUS, w / 2, h / 2))
    return Sign(line=line.number, colour=colour, outline=outline, text=line.text)


def deco(line: Line, kind: str, x: float, y: float) -> Deco:
    return Deco(line=line.number, kind=kind, x=x, y=y)


def pad(line: Line, number: int, x: float, y: float, width: float) -> Pad:
    return Pad(line=line.number, number=number, x=x, y=y, width=width)


def fuel(line: Line, x: float, y: float, width: float, stock: float = inf) -> Pad:
    return Pad(line=line.number, number=None, x=x, y=y, width=width, stock=stock)


def lift(line: Line, number: int, x: float, y: float, width: float, y2: float, time: float) -> Pad:
    motion = _motion(line, 0, y2 - y, time)
    return Pad(line=line.number, number=number, x=x, y=y, width=width, motion=motion)


def mover(line: Line, look: str, x: float, y: float, w: float, h: float, *way: float) -> Mover:
    box = Box(x=x, y=y, width=w, height=h)
    return Mover(line=line.number, look=look, box=box, motion=_motion(line, *way))


MAKERS: dict[str, Callable[..., Piece | Pad | Mover]] = {
    maker.__name__: maker for maker in (block, oval, poly, beam, sign, deco, pad, fuel, lift, mover)
}


def check_gate(left: float, right: float) -> None:
    if right < left:
        raise WordError(
            f"the gate's left end comes first: write `gate {right:g} {left:g}`", "gate_wrong"
        )
    if right - left < NARROWEST_GATE:
        raise WordError(
            f"the gate is too narrow: it is {right - left:g} wide, "
            f"and must be at least {NARROWEST_GATE}",
            "gate_wrong",
        )


def _motion(line: Line, dx: float, dy: float, seconds: float, ahead: float = 0.0) -> Motion:
    if fault := too_fast(dx, dy, seconds):
        raise WordError(f"the {line.keyword} is {fault}", "too_fast")
    return Motion(dx=dx, dy=dy, seconds=seconds, ahead=ahead)
