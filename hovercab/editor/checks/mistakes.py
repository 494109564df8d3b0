"""What is wrong with a shift, by row; and all of it that is right, fit to be shown and flown."""

from msgspec.structs import replace

from components.base import Value
from hovercab.editor.text.rows import RowId, Text
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.diagnostics import ContentError, Diagnostic
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Pad, Shift, Spawn
from hovercab.loading.shifts.reader import read_draft

NOWHERE = -10_000.0


class Fault(Value):
    message: str
    row: RowId | None = None


class Checked(Value):
    shift: Shift
    faults: tuple[Fault, ...]
    pads: tuple[int, ...]  # the numbers of the good ones


def check(text: Text, library: Library, file: str) -> Checked:
    try:
        shift, mistakes = read_draft(text.plain, library, file)
    except ContentError as error:  # past a limit, or its craft or theme is broken
        shift = read_draft("", Library(), file)[0]
        mistakes = error.mistakes
    pads = tuple(sorted({pad.number for pad in shift.pads if pad.number}))
    return Checked(
        shift=_mended(shift, pads) if mistakes else shift,
        faults=tuple(_fault(mistake, text, library, file) for mistake in mistakes),
        pads=pads,
    )


def row_of(line: int | None, text: Text) -> RowId | None:
    return text.rows[line - 1].id if line else None


def _fault(mistake: Diagnostic, text: Text, library: Library, file: str) -> Fault:
    if mistake.file != file:
        return Fault(message=library.shown(mistake))
    return Fault(message=mistake.message, row=row_of(mistake.line, text))


def _mended(shift: Shift, numbers: tuple[int, ...]) -> Shift:
    """Without whatever names a thing that is not there."""
    labels = {spawn.label for spawn in (*shift.spawns, *(p.spawn for p in shift.pads)) if spawn}

    def linked(spawn: Spawn) -> Spawn:
        return replace(spawn, links=tuple(link for link in spawn.links if link.label in labels))

    pads = tuple(replace(pad, spawn=pad.spawn and linked(pad.spawn)) for pad in shift.pads)
    if not numbers:  # a flight must start somewhere
        pads += (Pad(line=0, number=1, x=NOWHERE, y=shift.height / 2, width=60),)
    rides = [
        (trip, who)
        for trip, who in zip(shift.trips, shift.cast, strict=True)
        if trip.origin in numbers and trip.destination in (None, *numbers)
    ]
    return replace(
        shift,
        start=shift.start if shift.start in numbers else min(numbers, default=1),
        pads=pads,
        spawns=tuple(map(linked, shift.spawns)),
        trips=tuple(trip for trip, _ in rides),
        cast=tuple(who for _, who in rides),
        craft=Library().blueprint("cab") if fault_as_craft(shift.craft) else shift.craft,
    )
