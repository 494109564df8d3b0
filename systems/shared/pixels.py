"""Whether masks touch, and where."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from math import floor
from typing import TypeAlias

from msgspec.structs import replace

from components.base import Component, Entity
from components.flight import Body
from components.mask import Bitmap, Mask
from components.units import nearest

Pixel: TypeAlias = tuple[int, int]  # row, then column: the least is the topmost, then leftmost
Solids: TypeAlias = Sequence[tuple[Entity, tuple[Body, Mask, *tuple[Component, ...]]]]

BAND = 16  # rows; a power of two


def first_overlap(a: Bitmap, ax: int, ay: int, b: Bitmap, bx: int, by: int) -> Pixel | None:
    """The first pixel that is solid in both bitmaps, with their corners at those places."""
    if ax < bx:
        a, ax, ay, b, bx, by = b, bx, by, a, ax, ay
    a_rows, b_rows, shift = a.rows, b.rows, ax - bx
    a_end, b_end = ay + len(a_rows), by + len(b_rows)
    for row in range(ay if ay > by else by, a_end if a_end < b_end else b_end):
        if (theirs := b_rows[row - by]) and (both := a_rows[row - ay] & (theirs >> shift)):
            lowest_bit = (both & -both).bit_length() - 1
            return row, ax + lowest_bit
    return None


def placed(body: Body, mask: Mask) -> tuple[Bitmap, int, int]:
    """A mask's pixels, and the column and row of its corner."""
    x, y = floor(body.x + 0.5), floor(body.y + 0.5)  # `nearest`, without the cost of its call
    if (pixels := mask.pixels) is not None:
        return pixels, x - pixels.margin, y - pixels.margin
    return _filled(nearest(body.x + body.width) - x, nearest(body.y + body.height) - y), x, y


def touches(body: Body, mask: Mask, others: Solids) -> list[Pixel]:
    """The first pixel touched of each of the others that the body touches."""
    # Rounding can join boxes that are up to a unit apart.
    reach = 1 + mask.pixels.margin if mask.pixels else 1
    left, right = body.x - reach, body.x + body.width + reach
    top, bottom = body.y - reach, body.y + body.height + reach
    found, own = [], None
    for _, parts in others:
        other = parts[0]
        if not (other.y < bottom and left - other.width < other.x < right):
            continue
        if other.y <= top - other.height or other is body:
            continue
        if own is None:
            own, x, y = placed(body, mask)
            height = len(own.rows)
        theirs = parts[1].pixels
        if theirs is None:
            if y + height <= other.y + 0.5:  # it is above a box, as when it stands on it
                continue
        elif theirs.bands and height <= 2 * BAND:
            column, row = x - floor(other.x + 0.5), y - floor(other.y + 0.5)
            if column >= 0 and 0 <= row <= len(theirs.bands) - height:
                beside = (
                    theirs.bands[row] | theirs.bands[row + height - BAND if height > BAND else row]
                )
                if not beside >> column & (1 << own.width) - 1:
                    continue
        if pixel := first_overlap(own, x, y, *placed(other, parts[1])):
            found.append(pixel)
    return found


def with_bands(pixels: Bitmap) -> Bitmap:
    """For a large mask, most of which is empty: two lookups then tell that a box is clear of it."""
    bands, joined = list(pixels.rows), 1
    while joined < BAND:
        bands = [row | below for row, below in zip_longest(bands, bands[joined:], fillvalue=0)]
        joined *= 2
    return replace(pixels, bands=tuple(bands))


@lru_cache(maxsize=1024)
def _filled(width: int, height: int) -> Bitmap:
    return Bitmap(width=width, rows=((1 << width) - 1,) * height)


def soles(pixels: Bitmap) -> tuple[float, float] | None:
    """The outer edges of the lowest row that has any pixels."""
    row = next(filter(None, reversed(pixels.rows)), 0)
    return (float((row & -row).bit_length() - 1), float(row.bit_length())) if row else None
