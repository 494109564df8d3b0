"""What all tools share."""

from collections.abc import Collection
from typing import NamedTuple

from components.shapes import Point
from components.units import CEILING
from hovercab.art.edges import Edges
from hovercab.editor.geometry.snapping import Snapper, whole
from hovercab.editor.text.rows import RowId
from hovercab.editor.workspace import Sketch, Workspace


class Pointer(NamedTuple):
    at: Point  # in the field
    reach: float = 4.0  # how near counts as on a thing; it depends on the zoom
    snaps: bool = True
    adds: bool = False  # to the selection


class Tool:
    """Only between `press` and `release` is the pointer dragged. Else it hovers."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self.offer: tuple[str, ...] = ()  # the lines that a click would add
        self.trail: list[Point] = []  # a path to be shown
        self._snapper: tuple[object, Snapper] | None = None

    def hover(self, pointer: Pointer) -> None: ...

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None:
        self.work.commit()

    def finish(self) -> None:
        """End what takes several clicks."""

    def cancel(self) -> bool:
        """Say whether anything was under way."""
        busy = bool(self.trail[1:]) or self.work.sketch != Sketch()
        self.work.drop_sketch()
        self.offer, self.trail = (), []
        return busy

    def snap(self, box: Edges, pointer: Pointer, but: Collection[RowId] = ()) -> Point:
        """How far a box is drawn by the grid, or by its neighbours."""
        now = self.work.now
        if self._snapper is None or self._snapper[0] != (now, but):
            field = 0, CEILING, now.checked.shift.width, now.checked.shift.height
            boxes = (
                figure.box
                for row, figure in now.figures.items()
                if row not in but and figure.item.keyword not in ("deco", "beam", "sea")
            )
            self._snapper = (now, but), Snapper((field, *boxes))
        by, self.work.guides = (
            self._snapper[1].snap(box, pointer.reach) if pointer.snaps else whole(box)
        )
        return by

    def snapped(self, pointer: Pointer) -> Point:
        x, y = pointer.at
        dx, dy = self.snap((*pointer.at, *pointer.at), pointer)
        return round(x + dx, 4), round(y + dy, 4)
