"""Outlines to pixels.

A pixel is solid if its centre is inside. A row takes the edges with top < centre ≤ bottom, and a
span from a to b takes the pixels with a < centre ≤ b. So shapes that share an edge leave no gap.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import dist
from typing import TypeAlias

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from components.flight import Body
from components.mask import Bitmap, Mask
from components.shapes import Box, Capsule, Outline, Oval, Picture, Polygon
from components.units import nearest
from systems.shared.pixels import placed

Pixels: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Spans: TypeAlias = tuple[Floats, Floats, Floats]  # the row's centre, and where each starts and ends

AT_ONCE = 50_000  # spans or crossings: fewer cost calls, and more cost memory


def rasterize(outlines: Iterable[Outline], x: int, y: int, width: int, height: int) -> Pixels:
    """The solid pixels in a window of the field, by row and column."""
    changes = np.zeros((height, width + 1), np.int16)  # in how many outlines cover a pixel
    for ys, starts, ends in _in_batches(_spans_within(outlines, x, y, width, height)):
        rows = (ys - y).astype(np.intp)
        for xs, change in ((starts, np.int16(1)), (ends, np.int16(-1))):
            columns = np.clip(np.floor(xs + 0.5) - x, 0, width).astype(np.intp)
            np.add.at(changes.reshape(-1), rows * (width + 1) + columns, change)
    solid: Pixels = changes.cumsum(axis=1, out=changes)[:, :width] != 0
    return solid


def _spans_within(
    outlines: Iterable[Outline], x: int, y: int, width: int, height: int
) -> Iterator[Spans]:
    for outline in outlines:
        left, top, right, bottom = extent(outline)
        first = max(nearest(top), y)
        last = min(nearest(bottom), y + height)
        if first < last and right >= x and left <= x + width:
            yield from _spans(outline, np.arange(first + 0.5, last, dtype=np.float64))


def _in_batches(spans: Iterator[Spans]) -> Iterator[list[Floats]]:
    """Joined, as a call to numpy takes longer than the work on one small shape."""
    for first in spans:
        batch, count = [first], len(first[0])
        while count < AT_ONCE and (more := next(spans, None)):
            batch.append(more)
            count += len(more[0])
        yield [np.concatenate(column) for column in zip(*batch, strict=True)]


def pack(pixels: Pixels) -> Bitmap:
    packed = np.packbits(pixels, axis=1, bitorder="little")
    alike: dict[int, int] = {}  # equal rows share their memory
    numbers = (int.from_bytes(row.tobytes(), "little") for row in packed)
    rows = tuple(alike.setdefault(number, number) for number in numbers)
    return Bitmap(width=pixels.shape[1], rows=rows)


def unpack(bitmap: Bitmap) -> Pixels:
    row_bytes = (bitmap.width + 7) // 8
    data = b"".join(row.to_bytes(row_bytes, "little") for row in bitmap.rows)
    packed = np.frombuffer(data, np.uint8).reshape(len(bitmap.rows), row_bytes)
    return np.unpackbits(packed, axis=1, count=bitmap.width, bitorder="little").view(bool)


def extent(outline: Outline) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    match outline:
        case Box() | Oval() | Picture():
            return outline.x, outline.y, outline.x + outline.width, outline.y + outline.height
        case Polygon():
            xs, ys = zip(*outline.corners, strict=True)
            return min(xs), min(ys), max(xs), max(ys)
        case Capsule(start=(x1, y1), end=(x2, y2), radius=r):
            return min(x1, x2) - r, min(y1, y2) - r, max(x1, x2) + r, max(y1, y2) + r


def _spans(outline: Outline, ys: Floats) -> Iterable[Spans]:
    match outline:
        case Box(x=x, width=w, radius=0):
            return [(ys, np.full(len(ys), x, np.float64), np.full(len(ys), x + w, np.float64))]
        case Box(x=x, y=y, width=w, height=h, radius=r):
            into_corner = np.maximum(np.maximum(y + r - ys, ys - (y + h - r)), 0)
            inset = r - np.sqrt(np.maximum(r**2 - into_corner**2, 0))
            return [(ys, x + inset, x + w - inset)]
        case Oval(x=x, y=y, width=w, height=h):
            ys = ys[(ys > y) & (ys <= y + h)]
            half = w / 2 * np.sqrt(np.maximum(1 - (2 * (ys - y) / h - 1) ** 2, 0))
            return [(ys, x + w / 2 - half, x + w / 2 + half)]
        case Polygon():
            return _polygon_spans(outline, ys)
        case Capsule():
            return [spans for part in _capsule_parts(outline) for spans in _spans(part, ys)]
        case Picture(x=x, y=y, width=w, height=h):
            pixels = picture_pixels(outline)
            high, wide = pixels.shape
            rows = np.clip((ys - y) * high / (h or 1), 0, high - 1).astype(np.intp)
            found, edges = np.nonzero(np.diff(pixels[rows], prepend=False, append=False))
            xs = x + edges * (w / wide)
            return [(ys[found[::2]], xs[::2], xs[1::2])]


@lru_cache(maxsize=32)
def picture_pixels(picture: Picture) -> Pixels:
    """One for each unit of its box. Where it is shrunk, no thin leg or mast is lost."""
    left, top, right, bottom = picture.window
    pixels = unpack(picture.image.solid)[top:bottom, left:right]
    for axis, size in enumerate((picture.height, picture.width)):
        had, wanted = pixels.shape[axis], max(1, round(size))
        starts = (2 * np.arange(wanted) + (wanted > had)) * had // (2 * wanted)
        pixels = np.logical_or.reduceat(pixels, starts, axis)
    return pixels


def _polygon_spans(polygon: Polygon, ys: Floats) -> Iterator[Spans]:
    """In bands of rows, as each of thousands of edges may cross each of thousands of rows."""
    xs_round, ys_round = np.array((*polygon.corners, polygon.corners[0]), np.float64).T
    edges = np.array((xs_round[:-1], ys_round[:-1], xs_round[1:], ys_round[1:]))
    rows = max(8, AT_ONCE // len(polygon.corners))
    for first in range(0, len(ys), rows):
        band = ys[first : first + rows, None]
        rows_above = band[:, 0].searchsorted(ys_round, side="right")
        x1, y1, x2, y2 = edges[:, rows_above[:-1] != rows_above[1:]]
        crosses = (y1 < band) != (y2 < band)
        crossings = np.where(crosses, x1 + (band - y1) * (x2 - x1) / (y2 - y1), np.inf)
        # Each row has an even number of crossings; in order, they pair up into spans.
        crossings.sort(axis=1)
        found = crossings[crossings < np.inf]
        yield band[:, 0].repeat(crosses.sum(axis=1) // 2), found[::2], found[1::2]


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


def moved(outline: Outline, dx: float, dy: float) -> Outline:
    match outline:
        case Polygon(corners=corners):
            return Polygon(corners=tuple((x + dx, y + dy) for x, y in corners))
        case Capsule(start=(x1, y1), end=(x2, y2)):
            return replace(outline, start=(x1 + dx, y1 + dy), end=(x2 + dx, y2 + dy))
    return replace(outline, x=outline.x + dx, y=outline.y + dy)


def covered(
    things: Iterable[tuple[Body, Mask]], left: int, top: int, width: int, height: int
) -> Pixels:
    """The pixels of a window of the field that these things cover, by row and column."""
    rows, window = [0] * height, (1 << width) - 1
    for body, mask in things:
        bitmap, x, y = placed(body, mask)
        if -bitmap.width < x - left < width:
            for row in range(max(y, top), min(y + len(bitmap.rows), top + height)):
                bits = bitmap.rows[row - y]
                rows[row - top] |= (bits << x - left if x > left else bits >> left - x) & window
    return unpack(Bitmap(width=width, rows=tuple(rows)))
