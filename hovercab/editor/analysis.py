"""All that follows from one text: the shift, its mistakes, and where its things are."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from components.base import Value
from components.shapes import Box, Point
from components.units import CEILING
from hovercab.editor.catalogue import Catalogue
from hovercab.editor.figures import Figure, figure_of
from hovercab.editor.text.items import item_of, items_in
from hovercab.editor.text.names import free_numbers
from hovercab.editor.text.riders import UP
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.rules import named_by, place_in, rule_of
from hovercab.editor.text.spawns import links_by_field
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.diagnostics import ContentError, Diagnostic
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Pad, Shift, Spawn
from hovercab.loading.shifts.reader import read_draft
from systems.shared.raster import extent

KNOT = 10.0  # the size of a wire's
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
    return Checked(
        shift=_mended(shift, pads, mistakes) if mistakes else shift, faults=shown, pads=pads
    )


def _mended(shift: Shift, numbers: tuple[int, ...], mistakes: Sequence[Diagnostic]) -> Shift:
    """Without whatever names a thing that is not there."""
    labels = {thing.label for thing in shift.things}
    faulty = {it.line for it in mistakes if it.file == shift.file}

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
        starts=tuple(it for it in shift.starts if it in numbers),
        pads=pads,
        spawns=tuple(map(linked, shift.spawns)),
        rules=tuple(rule for rule in shift.rules if rule.line not in faulty),
        trips=tuple(trip for trip, _ in rides),
        cast=tuple(who for _, who in rides),
        craft=Library().blueprint("cab") if fault_as_craft(shift.craft) else shift.craft,
    )


class Wire(NamedTuple):
    """A rule in the field: where it is set off, and where it acts."""

    number: int  # among the rules
    knot: Point  # between them, where it can be clicked on
    sources: list[Point]
    targets: list[Point]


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
    def things(self) -> dict[RowId, Figure]:
        """From the back to the front."""
        library, width = self.library, self.checked.shift.width
        found = ((row.id, figure_of(row.line, library, width)) for row in self.text.rows)
        return {row: figure for row, figure in found if figure}

    @cached_property
    def figures(self) -> dict[RowId, Figure]:
        """All that can be clicked on: the things, and the knots of the rules."""
        figures = dict(self.things)
        for row, (_, (x, y), *_) in self.wires.items():
            box = Box(x=x - KNOT / 2, y=y - KNOT / 2, width=KNOT, height=KNOT)
            figures[row] = Figure(item_of(self.text.lines[row]), box, extent(box))
        return figures

    @cached_property
    def labelled(self) -> dict[str, Figure]:
        return {it.item.label: it for it in self.things.values() if it.item.label}

    @cached_property
    def links(self) -> list[tuple[Point, Point]]:
        """From the middle of each thing to that of each that it names."""
        return [
            (figure.middle, middle)
            for figure in (self.things.values() if self.labelled else ())
            for labels in links_by_field(figure.item, self.library).values()
            for middle in self._middles(labels)
        ]

    @cached_property
    def wires(self) -> dict[RowId, Wire]:
        """Of the rules that name a thing or a place."""
        wires, crowd = {}, Counter[Point]()
        for number, (row, item) in enumerate(items_in(self.text, "when"), start=1):
            if (rule := rule_of(item.line, self.library)) is None:
                continue
            sources = self._middles(named_by(rule.trigger, *rule.tests))
            targets = [
                *self._middles(named_by(*rule.actions)),
                *filter(None, map(place_in, rule.actions)),
            ]
            if ends := {*sources[:1], *targets[:1]}:
                x, y = (sum(axis) / len(ends) for axis in zip(*ends, strict=True))
                y -= 3 * KNOT * (len(ends) == 1)
                wires[row] = Wire(number, (x + 1.5 * KNOT * crowd[x, y], y), sources, targets)
                crowd[x, y] += 1
        return wires

    def _middles(self, labels: Sequence[str]) -> list[Point]:
        return [self.labelled[it].middle for it in dict.fromkeys(labels) if it in self.labelled]

    @cached_property
    def stops(self) -> dict[str, Point]:
        """Where riders can go, by the words that name them."""
        pads = {f"{it.number:g}": it.middle for it in self.figures.values() if it.number}
        return pads | {UP: (sum(self.checked.shift.gate) / 2, CEILING)}
