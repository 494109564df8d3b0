"""What all tools share: the pointer, and snapping to neighbours or to the grid."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from components.shapes import Point
from components.units import CEILING, nearest
from hovercab.art.edges import Edges
from hovercab.editor.figures import GRID
from hovercab.editor.text.rows import RowId
from hovercab.editor.workspace import Sketch, Workspace

NEIGHBOURHOOD = 60  # an edge that is further away along its own line is no neighbour's


class Snap(NamedTuple):
    """How far snapping moves a box, and the edges that it has met."""

    by: Point
    guides: tuple[float | None, float | None] = None, None  # the x and the y of edges that it met


class Snapper:
    """Draws a box to its neighbours' edges, or else to the grid."""

    def __init__(self, boxes: Iterable[Edges]) -> None:
        self._boxes = np.array([*boxes], np.float64).reshape(-1, 4)

    def snap(self, box: Edges, reach: float) -> Snap:
        """How far to move it. A point is a box of no size."""
        boxes, (left, top, right, bottom) = self._boxes, box
        near = boxes[
            (boxes[:, 0] <= right + NEIGHBOURHOOD)
            & (boxes[:, 2] >= left - NEIGHBOURHOOD)
            & (boxes[:, 1] <= bottom + NEIGHBOURHOOD)
            & (boxes[:, 3] >= top - NEIGHBOURHOOD)
        ]
        dx, x = _along((left, right), near[:, 0::2].ravel().tolist(), reach)
        dy, y = _along((top, bottom), near[:, 1::2].ravel().tolist(), reach)
        return Snap((dx, dy), (x, y))


def whole(box: Edges) -> Snap:
    """With snapping off, places are still whole numbers."""
    return Snap((nearest(box[0]) - box[0], nearest(box[1]) - box[1]))


def _along(own: Point, edges: Sequence[float], reach: float) -> tuple[float, float | None]:
    ways = [(edge - end, edge) for end in own for edge in edges if abs(edge - end) <= reach]
    if ways:
        return min(ways, key=lambda way: abs(way[0]))
    return nearest(own[0] / GRID) * GRID - own[0], None


class Pointer(NamedTuple):
    """Where the mouse is in the field, and what the held keys make of it."""

    at: Point  # in the field
    reach: float = 4.0  # how near counts as on a thing; it depends on the zoom
    snaps: bool = True
    adds: bool = False  # to the selection


class Tool:
    """What the pointer does in the field. It is dragged between `press` and `release`."""

    tab = "thing"  # of the side panel, that shows what it does
    shows_grid = True
    to_type = ""  # the value in the side panel that is to be typed once it has worked

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self.offer: tuple[str, ...] = ()  # the lines that a click would add
        self.under: RowId | None = None  # the thing that a click would be on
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
                for row, figure in now.things.items()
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
