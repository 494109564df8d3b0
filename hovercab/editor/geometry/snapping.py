"""Draws a place or a box to its neighbours' edges, or else to the grid."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from components.shapes import Point
from components.units import nearest
from hovercab.art.edges import Edges

GRID = 5
NEIGHBOURHOOD = 60  # an edge that is further away along its own line is no neighbour's


class Snap(NamedTuple):
    by: Point
    guides: tuple[float | None, float | None] = None, None  # the x and the y of edges that it met


class Snapper:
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
