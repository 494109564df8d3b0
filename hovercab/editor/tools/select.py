"""The tools that select, move, reshape and erase."""

from collections.abc import Callable, Sequence
from math import dist

from components.shapes import Point
from hovercab.art.edges import Edges, around
from hovercab.editor.figures import box_between, shifted
from hovercab.editor.text.rows import RowId
from hovercab.editor.tools.handles import Handle, handles_of
from hovercab.editor.tools.make import Make
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.workspace import Sketch, Workspace

MOST_HANDLES = 400


def handles_on(work: Workspace) -> Sequence[Handle]:
    """Only a thing that is selected by itself has any."""
    rows = work.selected
    figure = work.now.figures.get(rows[0]) if len(rows) == 1 else None
    if figure is None or len(figure.item.words) >= MOST_HANDLES:
        return []
    return handles_of(figure, work.now.library)


def usable_handles(tool: Tool) -> Sequence[Handle]:
    """While things are being made, only those of ways: at a corner, the next may begin."""
    if isinstance(tool, Make):
        return [handle for handle in handles_on(tool.work) if handle.carries]
    return handles_on(tool.work) if isinstance(tool, Select) else []


def handle_at(handles: Sequence[Handle], pointer: Pointer) -> Handle | None:
    nearest = min(handles, key=lambda handle: dist(handle.point, pointer.at), default=None)
    return nearest if nearest and dist(nearest.point, pointer.at) <= pointer.reach else None


class Select(Tool):
    """Selects by a click or a frame, and drags the selection or one of its handles."""

    def __init__(self, work: Workspace) -> None:
        super().__init__(work)
        self._start: Point = (0, 0)
        self._handle: Handle | None = None
        self._carried: tuple[Edges, frozenset[RowId]] | None = None  # what snaps, and its rows
        self._dragged = False

    def hover(self, pointer: Pointer) -> None:
        self.under = self.work.row_at(pointer.at, pointer.reach)

    def press(self, pointer: Pointer) -> None:
        work = self.work
        self._start = pointer.at
        self._dragged = False
        self._carried = None
        self._handle = handle = handle_at(handles_on(work), pointer)
        self.hover(pointer)
        if handle and not self._is_nearer_the_middle(handle, pointer):
            box = handle.carries or (*handle.point, *handle.point)
            self._carried = box, frozenset(work.selected)
            return
        self._handle, row = None, self.under
        if pointer.adds:
            work.select(set(work.selected) ^ ({row} if row is not None else set()))
        elif row not in work.selected:
            work.select([] if row is None else [row])
        if row in work.selected:
            figures = work.now.figures
            box = around([figures[row].box for row in work.selected if row in figures])
            self._carried = box, frozenset(work.selected)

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
            self.work.sketch = Sketch(dict.fromkeys(rows, self._handle.dragged(dx, dy)))
        else:
            self.work.sketch = Sketch(self.work.moved(dx, dy))

    def release(self, pointer: Pointer) -> None:
        work = self.work
        if self.trail:
            work.select([*work.selected, *work.rows_within(box_between(self._start, pointer.at))])
        elif not (self._dragged or self._handle or pointer.adds) and self.under is not None:
            work.select([self.under])
        self.trail = []
        work.commit()

    def _is_nearer_the_middle(self, handle: Handle, pointer: Pointer) -> bool:
        """A small thing is all handles, and must still be movable."""
        middle = self.work.now.figures[self.work.selected[0]].middle
        return handle.role != "way" and dist(middle, pointer.at) < dist(handle.point, pointer.at)


class Erase(Tool):
    """The right button: erases a corner or a stop, or else every thing that it is dragged over."""

    def press(self, pointer: Pointer) -> None:
        handle = handle_at(handles_on(self.work), pointer)
        self._start = pointer.at
        if handle and handle.without:
            self.work.sketch = Sketch({self.work.selected[0]: handle.without})
        else:
            self._erase(pointer)

    def drag(self, pointer: Pointer) -> None:
        if dist(pointer.at, self._start) > pointer.reach and not self.work.sketch.rewritten:
            self._erase(pointer)

    def _erase(self, pointer: Pointer) -> None:
        if (row := self.work.row_at(pointer.at, pointer.reach)) is not None:
            self.work.sketch = Sketch(erased=self.work.sketch.erased | {row})


class Pick(Tool):
    """Waits for one click in the field, on behalf of a value in the side panel."""

    def __init__(
        self, work: Workspace, name: str, done: Callable[[tuple[RowId | None, Point] | None], None]
    ) -> None:
        super().__init__(work)
        self.name, self._done = name, done

    def hover(self, pointer: Pointer) -> None:
        self.under = self.work.row_at(pointer.at, pointer.reach)

    def release(self, pointer: Pointer) -> None:
        click = self.work.row_at(pointer.at, pointer.reach), self.snapped(pointer)
        self.work.drop_sketch()
        self._done(click)

    def cancel(self) -> bool:
        self._done(None)
        return True
