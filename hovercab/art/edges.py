"""Rectangles, as their left, top, right and bottom."""

from collections.abc import Iterable
from typing import TypeAlias

from components.shapes import Point

Edges: TypeAlias = tuple[float, float, float, float]


def grown(edges: Edges, by: float) -> Edges:
    return edges[0] - by, edges[1] - by, edges[2] + by, edges[3] + by


def in_units(edges: Edges, x: float, y: float, unit: Point) -> Edges:
    """Moved by x and y, and then counted in a unit, across and down."""
    (left, top, right, bottom), (across, down) = edges, unit
    return (x + left) / across, (y + top) / down, (x + right) / across, (y + bottom) / down


def overlap(a: Edges, b: Edges) -> Edges:
    """Where they do not meet, it has no width or no height."""
    left, top = max(a[0], b[0]), max(a[1], b[1])
    return left, top, max(min(a[2], b[2]), left), max(min(a[3], b[3]), top)


def around(boxes: Iterable[Edges]) -> Edges:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def within(box: Edges, point: Point) -> bool:
    return box[0] <= point[0] < box[2] and box[1] <= point[1] < box[3]
