"""All that follows from one text: the shift, its mistakes, and where its things are."""

from functools import cached_property

from msgspec.structs import replace

from components.base import Value
from components.shapes import Point
from components.units import CEILING
from hovercab.editor.catalogue import Catalogue
from hovercab.editor.figures import Figure, figure_of
from hovercab.editor.text.names import free_numbers
from hovercab.editor.text.riders import UP
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.spawns import label_of, links_by_field
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.diagnostics import ContentError, Diagnostic
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Pad, Shift, Spawn
from hovercab.loading.shifts.reader import read_draft

NOWHERE = -10_000.0


class Checked(Value):
    """All of a shift that is right, fit to be shown and flown; and its mistakes."""

    shift: Shift
    faults: tuple[Diagnostic, ...]
    pads: tuple[int, ...]  # the numbers of the good ones


def check(text: Text, library: Library, file: str) -> Checked:
    try:
        shift, mistakes = read_draft(text.plain, library, file)
    except ContentError as error:  # past a limit, or its craft or theme is broken
        shift = read_draft("", Library(), file)[0]
        mistakes = error.mistakes
    pads = tuple(sorted({pad.number for pad in shift.pads if pad.number}))
    shown = tuple(
        it if it.file == file else replace(it, message=library.shown(it), code="")
        for it in mistakes
    )
    return Checked(shift=_mended(shift, pads) if mistakes else shift, faults=shown, pads=pads)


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


class Analysis:
    """All that follows from one text. Each part is worked out when it is first asked for."""

    def __init__(self, text: Text, catalogue: Catalogue, file: str) -> None:
        self.text = text
        self.catalogue = catalogue
        self.file = file
        self.library = catalogue.library_for(text)

    @cached_property
    def checked(self) -> Checked:
        return check(self.text, self.library, self.file)

    @property
    def can_be_proved(self) -> bool:
        return not (self.checked.faults or self.library.code.withheld)

    def row_of(self, diagnostic: Diagnostic) -> RowId | None:
        line = diagnostic.line if diagnostic.file == self.file else None
        return self.text.rows[line - 1].id if line else None

    def figure_of(self, diagnostic: Diagnostic) -> Figure | None:
        return None if (row := self.row_of(diagnostic)) is None else self.figures.get(row)

    @cached_property
    def free_numbers(self) -> list[int]:
        return free_numbers(self.text, self.library)

    @cached_property
    def figures(self) -> dict[RowId, Figure]:
        """From the back to the front."""
        library, width = self.library, self.checked.shift.width
        found = ((row.id, figure_of(row.line, library, width)) for row in self.text.rows)
        return {row: figure for row, figure in found if figure}

    @cached_property
    def links(self) -> list[tuple[Point, Point]]:
        """From the middle of each thing to that of each that it names."""
        spawned = [figure for figure in self.figures.values() if figure.item.keyword == "spawn"]
        by_label = {label: figure for figure in spawned if (label := label_of(figure.item))}
        return [
            (figure.middle, by_label[label].middle)
            for figure in (spawned if by_label else ())
            for labels in links_by_field(figure.item, self.library).values()
            for label in labels
            if label in by_label
        ]

    @cached_property
    def stops(self) -> dict[str, Point]:
        """Where riders can go, by the words that name them."""
        pads = {f"{it.number:g}": it.middle for it in self.figures.values() if it.number}
        return pads | {UP: (sum(self.checked.shift.gate) / 2, CEILING)}
