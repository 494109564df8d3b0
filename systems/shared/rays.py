"""Straight lines through masks, a row of pixels at a time."""

from collections.abc import Iterator
from math import floor, hypot

from components.mask import Bitmap
from components.shapes import Point
from systems.shared.pixels import Solids, placed


def runs(start: Point, end: Point) -> Iterator[tuple[int, int, int]]:
    """Each row that a line crosses, in its order, with the least and greatest column in it.

    Neighbouring runs share a column, so the line cannot slip through a slanting wall.
    """
    (x, y), (end_x, end_y) = start, end
    first, last = floor(y), floor(end_y)
    way, column = 1 if last >= first else -1, floor(x)
    for row in range(first, last + way, way):
        leaves = end_x if row == last else x + (row + (way > 0) - y) * (end_x - x) / (end_y - y)
        entered, column = column, floor(leaves)
        yield (row, entered, column) if entered < column else (row, column, entered)


def clear_length(start: Point, end: Point, solids: Solids) -> float:
    """How much of a line lies before the first solid pixel."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    whole = length = hypot(dx, dy)
    for _, parts in solids:
        box, tip = parts[0], (x + dx * length / whole, y + dy * length / whole)
        across = min(x, tip[0]) - box.width - 1 < box.x < max(x, tip[0]) + 1
        near = across and min(y, tip[1]) - box.height - 1 < box.y < max(y, tip[1]) + 1
        if near and (hit := _first_pixel(start, tip, *placed(box, parts[1]))):
            along = ((hit[0] - x) * dx + (hit[1] - y) * dy) / whole
            length = max(0.0, min(length, along - 0.5))
    return length


def pixels_of(start: Point, end: Point) -> tuple[Bitmap, int, int]:
    """A line as a bitmap, and the column and row of its corner."""
    crossed = sorted(runs(start, end))
    left, right = min(it[1] for it in crossed), max(it[2] for it in crossed)
    rows = tuple([((2 << most - least) - 1) << least - left for _, least, most in crossed])
    return Bitmap(width=right - left + 1, rows=rows), left, crossed[0][0]


def _first_pixel(start: Point, end: Point, pixels: Bitmap, left: int, top: int) -> Point | None:
    rows, height = pixels.rows, len(pixels.rows)
    west, east = sorted(max(0, floor(it[0]) - left) for it in (start, end))
    north, south = sorted(max(0, floor(it[1]) - top) for it in (start, end))
    if not any(map(((4 << east) - (1 << west >> 1 or 1)).__and__, rows[north : south + 1])):
        return None  # nothing is even in the box around the line
    for row, least, most in runs(start, end):
        if 0 <= row - top < height and most >= left and (solid := rows[row - top]):
            skipped = max(0, least - left)
            if met := solid >> skipped & (2 << most - left - skipped) - 1:
                nearest = met & -met if end[0] >= start[0] else met
                return left + skipped + nearest.bit_length() - 0.5, row + 0.5
    return None
