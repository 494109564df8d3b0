"""The workbench: a document, what is selected in it, and the edit that is under way."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from components.shapes import Point
from components.units import SCREEN_WIDTH
from hovercab.art.sprites.sprite import Edges
from hovercab.editor.checks import Checked, check
from hovercab.editor.copies import copied, free_numbers
from hovercab.editor.document import Document
from hovercab.editor.edits import added, restacked, with_setting
from hovercab.editor.figures import Figure, box_around, figure_of
from hovercab.editor.items import item_of
from hovercab.editor.snapping import GRID
from hovercab.editor.supplies import Supplies
from hovercab.editor.text import RowId, Text
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import folder_around
from hovercab.loading.mods.shelf import Shelf

UNNAMED = "shift.txt"
ASIDE = 2 * GRID  # how far a duplicate lies from its original


class Sketch(NamedTuple):
    """What an edit would do if it ended now."""

    rewritten: Mapping[RowId, str] = {}
    added: tuple[str, ...] = ()
    erased: frozenset[RowId] = frozenset()

    def applied_to(self, text: Text) -> Text:
        text = text.rewritten(self.rewritten).without(self.erased)
        for line in (line for line in self.added if item_of(line).is_setting):
            text = with_setting(text, line)
        return added(text, [line for line in self.added if not item_of(line).is_setting])


class Reading:
    """All that follows from one text. Each part is worked out when it is first asked for."""

    def __init__(self, text: Text, supplies: Supplies, file: str) -> None:
        self.text, self.supplies, self.file = text, supplies, file
        self.library = supplies.library_for(text)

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


class Bench:
    def __init__(self, document: Document, shelf: Shelf) -> None:
        self.document, self._shelf = document, shelf
        self.sketch = Sketch()
        self.guides: tuple[float | None, float | None] = None, None  # what it has snapped to
        self._selected: list[RowId] = []
        self.restock()

    def restock(self) -> None:
        """Look anew at what the mods have, or at whether they are trusted."""
        path = self.document.path
        self.supplies = Supplies(self._shelf, path)
        self._reading = Reading(self.text, self.supplies, str(path or UNNAMED))

    def save_as(self, path: Path) -> None:
        """Or an OSError. In the folder of another mod, other things are at hand."""
        before = self.document.path
        self.document.save_as(path)
        if folder_around(path.absolute()) != (folder_around(before) if before else None):
            self.restock()
        self._reading = Reading(self.text, self.supplies, str(self.document.path))

    @property
    def text(self) -> Text:
        return self.document.text

    @property
    def now(self) -> Reading:
        if self._reading.text is not self.text:
            self._reading = Reading(self.text, self.supplies, self._reading.file)
        return self._reading

    @property
    def selected(self) -> list[RowId]:
        lines = self.text.lines
        return [row for row in self._selected if row in lines]

    def select(self, rows: Iterable[RowId]) -> None:
        self._selected = sorted(set(rows))

    def figure_for(self, line: str) -> Figure | None:
        """Of a line that need not be in the text yet."""
        return figure_of(line, self.library_for(line), self.now.checked.shift.width)

    def library_for(self, line: str) -> Library:
        item, library = item_of(line), self.now.library
        folder = item.slots[0].folder if item.slots else None
        if folder and item.look not in (*item.slots[0].words, *library.names(folder)):
            return self.supplies.library_with(folder, item.look)
        return library

    def row_at(self, point: Point, reach: float) -> RowId | None:
        """The smallest thing that is there, so that nothing hides behind a large one."""
        found = [
            (
                not figure.is_at(point, 0) and _area(figure) > SCREEN_WIDTH,
                _area(figure),
                -order,
                row,
            )
            for order, (row, figure) in enumerate(self.now.figures.items())
            if figure.is_at(point, reach)
        ]
        return min(found)[-1] if found else None

    def rows_within(self, box: Edges) -> list[RowId]:
        return [row for row, it in self.now.figures.items() if box_around([it.box, box]) == box]

    def edit(self, text: Text, run: Hashable = None) -> None:
        """Whatever things it adds are selected."""
        before = self.text.lines
        self.document.edit(text, run)
        new = [row for row in text.rows if row.id not in before]
        if things := [
            r.id for r in new if not item_of(r.line).is_setting and self.figure_for(r.line)
        ]:
            self.select(things)

    def commit(self) -> None:
        sketch = self.sketch
        self.drop_sketch()
        self.edit(sketch.applied_to(self.text))

    def drop_sketch(self) -> None:
        self.sketch, self.guides = Sketch(), (None, None)

    def moved(self, dx: float, dy: float) -> dict[RowId, str]:
        return {row: item_of(self.text.lines[row]).moved(dx, dy) for row in self.selected}

    def nudge(self, dx: float, dy: float) -> None:
        self.edit(self.text.rewritten(self.moved(dx, dy)), ("nudge", *self.selected))

    def delete(self) -> None:
        self.edit(self.text.without(set(self.selected)))

    def restack(self, *, to_front: bool) -> None:
        self.edit(restacked(self.text, set(self.selected), to_front=to_front))

    def copy(self) -> str:
        chosen = set(self.selected)
        return "\n".join(row.line for row in self.text.rows if row.id in chosen)

    def paste(self, lines: str, at: Point | None = None) -> None:
        """Those of the lines that are things: around a point, or else beside where they were."""
        found = (self.figure_for(line) for line in lines.replace("\0", "").splitlines())
        figures = [figure for figure in found if figure and not figure.item.is_setting]
        if not figures:
            return
        dx = dy = ASIDE
        if at:
            left, top, right, bottom = box_around([figure.box for figure in figures])
            dx = round((at[0] - (left + right) / 2) / GRID) * GRID
            dy = round((at[1] - (top + bottom) / 2) / GRID) * GRID
        moved = [figure.item.moved(dx, dy) for figure in figures]
        library = self.supplies.library_for(added(self.text, moved))
        self.edit(added(self.text, copied(moved, self.text, library)))

    def duplicate(self) -> None:
        self.paste(self.copy())


def _area(figure: Figure) -> float:
    left, top, right, bottom = figure.box
    return (right - left) * (bottom - top)
