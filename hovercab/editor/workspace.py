"""A document, what is selected in it, and the edit that is under way."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from components.shapes import Point
from hovercab.art.edges import Edges, around
from hovercab.editor.analysis import Analysis
from hovercab.editor.catalogue import Catalogue
from hovercab.editor.document import Document
from hovercab.editor.figures import GRID, Figure, figure_of
from hovercab.editor.text.edits import added, restacked, with_setting
from hovercab.editor.text.items import item_of
from hovercab.editor.text.names import erased, pasted
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.rules import named_by, rules_in
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import folder_around
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.rules.slots import clauses_of

UNNAMED = "shift.txt"
SMALL = 640  # square units: so small a thing is picked even by a near miss
ASIDE = 2 * GRID  # how far a duplicate lies from its original


class Sketch(NamedTuple):
    """An edit that is under way: what it would do if it ended now."""

    rewritten: Mapping[RowId, str] = {}
    added: tuple[str, ...] = ()
    erased: frozenset[RowId] = frozenset()


class Workspace:
    """A document with its selection, the edit that is under way, and all that follows."""

    def __init__(self, document: Document, registry: ModRegistry) -> None:
        self.document, self._registry = document, registry
        self.sketch = Sketch()
        self.guides: tuple[float | None, float | None] = None, None  # what it has snapped to
        self._selected: list[RowId] = []
        self.rescan_mods()

    def rescan_mods(self) -> None:
        """Look anew at what the mods have, or at whether they are trusted."""
        path = self.document.path
        self.catalogue = Catalogue(self._registry, path)
        self._analysis = Analysis(self.text, self.catalogue, str(path or UNNAMED))

    def save_as(self, path: Path) -> None:
        """Or an OSError. In the folder of another mod, other things are at hand."""
        before = self.document.path
        self.document.save_as(path)
        if folder_around(path.absolute()) != (folder_around(before) if before else None):
            self.rescan_mods()
        elif self.document.path != before:
            self._analysis = Analysis(self.text, self.catalogue, str(self.document.path))

    @property
    def text(self) -> Text:
        return self.document.text

    @property
    def now(self) -> Analysis:
        if self._analysis.text is not self.text:
            self._analysis = Analysis(self.text, self.catalogue, self._analysis.file)
        return self._analysis

    @property
    def sketched(self) -> Text:
        """The text, if the edit that is under way ended now."""
        sketch = self.sketch
        text = erased(self.text.rewritten(sketch.rewritten), sketch.erased, self.now.library)
        for line in (line for line in sketch.added if item_of(line).is_setting):
            text = with_setting(text, line)
        return added(text, [line for line in sketch.added if not item_of(line).is_setting])

    @property
    def selected(self) -> list[RowId]:
        lines = self.text.lines
        return [row for row in self._selected if row in lines]

    @property
    def selected_rule(self) -> RowId | None:
        """If that is all that is selected."""
        rows = self.selected
        is_rule = len(rows) == 1 and item_of(self.text.lines[rows[0]]).keyword == "when"
        return rows[0] if is_rule else None

    def select(self, rows: Iterable[RowId]) -> None:
        self._selected = sorted(set(rows))
        self.document.end_run()

    def figure_for(self, line: str) -> Figure | None:
        """Of a line that need not be in the text yet."""
        return figure_of(line, self.library_for(line), self.now.checked.shift.width)

    def library_for(self, line: str) -> Library:
        item, library = item_of(line), self.now.library
        folder = item.slots[0].folder if item.slots else None
        if folder and item.look not in (*item.slots[0].words, *library.names(folder)):
            return self.catalogue.library_with(folder, item.look)
        return library

    def row_at(self, point: Point, reach: float) -> RowId | None:
        """The smallest thing that is there, so that nothing hides behind a large one."""
        figures = self.now.figures

        def rank(row: RowId) -> tuple[bool, float]:
            area = _area(figures[row])
            return area > SMALL and not figures[row].is_at(point, 0), area

        near = (row for row in reversed(figures) if figures[row].is_at(point, reach))
        return min(near, key=rank, default=None)

    def rows_within(self, box: Edges) -> list[RowId]:
        return [row for row, it in self.now.figures.items() if around([it.box, box]) == box]

    def edit(self, text: Text, run: Hashable = None) -> None:
        """Whatever things it adds are selected; or with none, the rules."""
        before = self.text.lines
        self.document.edit(text, run)
        new = [row for row in text.rows if row.id not in before]
        things = [row.id for row in new if self._is_thing(row.line)]
        if chosen := things or [row.id for row in new if item_of(row.line).keyword == "when"]:
            self.select(chosen)

    def commit(self) -> None:
        text = self.sketched
        self.drop_sketch()
        self.edit(text)

    def drop_sketch(self) -> None:
        self.sketch, self.guides = Sketch(), (None, None)

    def moved(self, dx: float, dy: float) -> dict[RowId, str]:
        return {row: item_of(self.text.lines[row]).moved(dx, dy) for row in self.selected}

    def nudge(self, dx: float, dy: float) -> None:
        self.edit(self.text.rewritten(self.moved(dx, dy)), ("nudge", *self.selected))

    def delete(self) -> None:
        self.edit(erased(self.text, set(self.selected), self.now.library))

    def cut(self) -> str:
        """Fares, links and rules stay, since the things will most likely be pasted again."""
        lines = self.copy()
        self.edit(self.text.without(set(self.selected)))
        return lines

    def restack(self, *, to_front: bool) -> None:
        self.edit(restacked(self.text, set(self.selected), to_front=to_front))

    def copy(self) -> str:
        """The lines of the selection, and of the rules that are about nothing else."""
        chosen, text = set(self.selected), self.text
        labels = {item_of(text.lines[row]).label for row in chosen}
        for row, rule in rules_in(text, self.now.library).items():
            named = self.now.labelled.keys() & named_by(*clauses_of(rule))
            chosen |= {row} if named and named <= labels else set()
        return "\n".join(row.line for row in text.rows if row.id in chosen)

    def paste(self, clipboard: str, at: Point | None = None) -> None:
        """Its things and rules: around a point, or else beside where they were."""
        lines = clipboard.replace("\0", "").splitlines()
        figures = [it for it in map(self.figure_for, lines) if it and not it.item.is_setting]
        rules = [line for line in lines if item_of(line).keyword == "when"]
        dx = dy = ASIDE
        if at and figures:
            left, top, right, bottom = around([figure.box for figure in figures])
            dx = round((at[0] - (left + right) / 2) / GRID) * GRID
            dy = round((at[1] - (top + bottom) / 2) / GRID) * GRID
        moved = [figure.item.moved(dx, dy) for figure in figures]
        library = self.catalogue.library_for(added(self.text, moved))
        self.edit(pasted(self.text, moved, rules, library))

    def duplicate(self) -> None:
        self.paste(self.copy())

    def _is_thing(self, line: str) -> bool:
        return not item_of(line).is_setting and self.figure_for(line) is not None


def _area(figure: Figure) -> float:
    left, top, right, bottom = figure.box
    return (right - left) * (bottom - top)
