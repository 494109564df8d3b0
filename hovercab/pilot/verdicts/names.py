"""How a verdict names a thing, and which line it blames for it."""

from components.base import Entity
from components.labels import Label
from components.places import Gate, Origin
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight


def line_of(flight: Flight, thing: Entity) -> int | None:
    if flight.world.find(thing, Gate):
        return flight.shift.lines.get("gate")
    origin = flight.world.find(thing, Origin)
    return origin.line if origin else None


def name_of(flight: Flight, thing: Entity | None) -> str:
    if thing is None:
        return "the air"
    if flight.world.find(thing, Gate):
        return "the gate"
    line, label = line_of(flight, thing), flight.world.find(thing, Label)
    return _pad_of(flight.shift, line) or (
        f"“{label.name}”" if label else f"what line {line} puts there" if line else "a thing"
    )


def _pad_of(shift: Shift, line: int | None) -> str | None:
    for pad in shift.pads:
        if pad.line == line and (pad.number or pad.stock is not None):
            return f"pad {pad.number}" if pad.number else "the fuel pad"
    return None
