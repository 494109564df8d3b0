"""All that follows from one text. Each part is worked out when it is first asked for."""

from functools import cached_property

from components.shapes import Point
from components.units import CEILING
from hovercab.editor.catalogue import Catalogue
from hovercab.editor.checks.mistakes import Checked, check
from hovercab.editor.geometry.figures import Figure, figure_of
from hovercab.editor.text.copies import free_numbers
from hovercab.editor.text.riders import UP
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.spawns import label_of, links_by_field


class Analysis:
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
