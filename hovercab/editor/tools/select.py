"""Selecting, moving and reshaping; and erasing."""

from math import dist

from components.shapes import Point
from hovercab.art.sprites.sprite import Edges
from hovercab.editor.bench import Bench, Sketch
from hovercab.editor.figures import box_around, box_between, shifted
from hovercab.editor.handles import Handle, handles_of
from hovercab.editor.text import RowId
from hovercab.editor.tools.tool import Pointer, Tool

MOST_HANDLES = 400


def handles_on(bench: Bench) -> list[Handle]:
    """Only a thing that is selected by itself has any."""
    match bench.selected:
        case [row] if (figure := bench.now.figures.get(row)) and len(
            figure.item.words
        ) < MOST_HANDLES:
            return handles_of(figure, bench.now.library)
    return []


def handle_at(handles: list[Handle], pointer: Pointer) -> Handle | None:
    nearest = min(handles, key=lambda handle: dist(handle.point, pointer.at), default=None)
    return nearest if nearest and dist(nearest.point, pointer.at) <= pointer.reach else None


class Select(Tool):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.under: RowId | None = None
        self._start: Point = (0, 0)
        self._handle: Handle | None = None
        self._carried: tuple[Edges, frozenset[RowId]] | None = None  # what snaps, and its rows
        self._dragged = False

    def hover(self, pointer: Pointer) -> None:
        self.under = self.bench.row_at(pointer.at, pointer.reach)

    def press(self, pointer: Pointer) -> None:
        bench = self.bench
        self._start, self._dragged, self._carried = pointer.at, False, None
        self._handle = handle = handle_at(handles_on(bench), pointer)
        self.hover(pointer)
        if handle and not self._is_nearer_the_middle(handle, pointer):
            box = handle.carries or (*handle.point, *handle.point)
            self._carried = box, frozenset(bench.selected)
            return
        self._handle, row = None, self.under
        if pointer.adds:
            bench.select(set(bench.selected) ^ ({row} if row is not None else set()))
        elif row not in bench.selected:
            bench.select([] if row is None else [row])
        if row in bench.selected:
            figures = bench.now.figures
            box = box_around([figures[row].box for row in bench.selected if row in figures])
            self._carried = box, frozenset(bench.selected)

    def drag(self, pointer: Pointer) -> None:
        self._dragged |= dist(pointer.at, self._start) > pointer.reach / 2
        if not self._dragged:
            return
        if self._carried is None:
            left, top, right, bottom = box_between(self._start, pointer.at)
            self.trail = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            return
        (box, rows), (x, y) = self._carried, pointer.at
        dx, dy = x - self._start[0], y - self._start[1]
        more_x, more_y = self.snap(shifted(box, dx, dy), pointer, but=rows)
        dx, dy = round(dx + more_x, 4), round(dy + more_y, 4)
        if self._handle:
            self.bench.sketch = Sketch(dict.fromkeys(rows, self._handle.dragged(dx, dy)))
        else:
            self.bench.sketch = Sketch(self.bench.moved(dx, dy))

    def release(self, pointer: Pointer) -> None:
        bench = self.bench
        if self.trail:
            bench.select(
                [*bench.selected, *bench.rows_within(box_between(self._start, pointer.at))]
            )
        elif not (self._dragged or self._handle or pointer.adds) and self.under is not None:
            bench.select([self.under])
        self.trail = []
        bench.commit()

    def _is_nearer_the_middle(self, handle: Handle, pointer: Pointer) -> bool:
        """A small thing is all handles, and must still be movable."""
        middle = self.bench.now.figures[self.bench.selected[0]].middle
        return handle.role != "way" and dist(middle, pointer.at) < dist(handle.point, pointer.at)


class Erase(Tool):
    """A corner or a stop of the selected thing; or else every thing that it is dragged over."""

    def press(self, pointer: Pointer) -> None:
        handle = handle_at(handles_on(self.bench), pointer)
        self._start = pointer.at
        if handle and handle.without:
            self.bench.sketch = Sketch({self.bench.selected[0]: handle.without})
        else:
            self._erase(pointer)

    def drag(self, pointer: Pointer) -> None:
        if dist(pointer.at, self._start) > pointer.reach and not self.bench.sketch.rewritten:
            self._erase(pointer)

    def _erase(self, pointer: Pointer) -> None:
        if (row := self.bench.row_at(pointer.at, pointer.reach)) is not None:
            self.bench.sketch = Sketch(erased=self.bench.sketch.erased | {row})
