"""Outlines to pixels.

A pixel is solid if its centre is inside. A row takes the edges with top < centre ≤ bottom, and a
span from a to b takes the pixels with a < centre ≤ b. So shapes that share an edge leave no gap.
"""

from collections.abc import Iterable
from math import dist
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.mask import Bitmap
from components.shapes import Box, Capsule, Outline, Oval, Polygon
from components.units import nearest

Pixels: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Spans: TypeAlias = tuple[Floats, Floats, Floats]  # the row's centre, and where each starts and ends


def rasterize(outlines: Iterable[Outline], x: int, y: int, width: int, height: int) -> Pixels:
    """The solid pixels in a window of the field, by row and column."""
    starts_and_ends = np.zeros((height, width + 1), np.int16)  # a shift has far fewer layers
    for outline in outlines:
        _, top, _, bottom = extent(outline)
        centres = np.arange(
            max(nearest(top), y) + 0.5, min(nearest(bottom), y + height), dtype=np.float64
        )
        if len(centres) == 0:
            continue
        for ys, starts, ends in _spans(outline, centres):
            rows = (ys - y).astype(np.intp)
            for xs, change in ((starts, np.int16(1)), (ends, np.int16(-1))):
                columns = np.clip(np.floor(xs + 0.5) - x, 0, width).astype(np.intp)
                np.add.at(starts_and_ends.reshape(-1), rows * (width + 1) + columns, change)
    solid: Pixels = starts_and_ends.cumsum(axis=1, out=starts_and_ends)[:, :width] != 0
    return solid


def pack(pixels: Pixels) -> Bitmap:
    packed = np.packbits(pixels, axis=1, bitorder="little")
    rows = tuple(int.from_bytes(row.tobytes(), "little") for row in packed)
    return Bitmap(width=pixels.shape[1], rows=rows)


def unpack(bitmap: Bitmap) -> Pixels:
    row_bytes = (bitmap.width + 7) // 8
    data = b"".join(row.to_bytes(row_bytes, "little") for row in bitmap.rows)
    packed = np.frombuffer(data, np.uint8).reshape(len(bitmap.rows), row_bytes)
    return np.unpackbits(packed, axis=1, count=bitmap.width, bitorder="little").astype(bool)


def extent(outline: Outline) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    match outline:
        case Box() | Oval():
            return outline.x, outline.y, outline.x + outline.width, outline.y + outline.height
        case Polygon():
            xs, ys = zip(*outline.corners, strict=True)
            return min(xs), min(ys), max(xs), max(ys)
        case Capsule(start=(x1, y1), end=(x2, y2), radius=r):
            return min(x1, x2) - r, min(y1, y2) - r, max(x1, x2) + r, max(y1, y2) + r


def _spans(outline: Outline, ys: Floats) -> list[Spans]:
    match outline:
        case Box(x=x, y=y, width=w, height=h, radius=r):
            into_corner = np.maximum(np.maximum(y + r - ys, ys - (y + h - r)), 0)
            inset = r - np.sqrt(np.maximum(r**2 - into_corner**2, 0))
            return [(ys, x + inset, x + w - inset)]
        case Oval(x=x, y=y, width=w, height=h):
            ys = ys[(ys > y) & (ys <= y + h)]
            half = w / 2 * np.sqrt(np.maximum(1 - (2 * (ys - y) / h - 1) ** 2, 0))
            return [(ys, x + w / 2 - half, x + w / 2 + half)]
        case Polygon():
            return [_polygon_spans(outline, ys)]
        case Capsule():
            return [spans for part in _capsule_parts(outline) for spans in _spans(part, ys)]


def _polygon_spans(polygon: Polygon, ys: Floats) -> Spans:
    x1, y1 = np.array(polygon.corners, np.float64).T
    x2, y2 = np.roll(x1, -1), np.roll(y1, -1)
    rows, edges = np.nonzero((y1 < ys[:, None]) != (y2 < ys[:, None]))
    ys, x1, y1, x2, y2 = ys[rows], x1[edges], y1[edges], x2[edges], y2[edges]
    crossings = x1 + (ys - y1) * (x2 - x1) / (y2 - y1)
    # Each row has an even number of crossings; in order, they pair up into spans.
    crossings = crossings[np.lexsort((crossings, rows))]
    return ys[::2], crossings[::2], crossings[1::2]


def _capsule_parts(capsule: Capsule) -> list[Outline]:
    (x1, y1), (x2, y2), r = capsule.start, capsule.end, capsule.radius
    parts: list[Outline] = [
        Oval(x=x - r, y=y - r, width=2 * r, height=2 * r) for x, y in (capsule.start, capsule.end)
    ]
    if length := dist(capsule.start, capsule.end):
        dx, dy = (y1 - y2) / length * r, (x2 - x1) / length * r
        corners = ((x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy))
        parts.append(Polygon(corners=corners))
    return parts
