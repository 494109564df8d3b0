"""Whether masks touch, and where."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count, repeat, zip_longest
from math import floor
from operator import and_, rshift
from typing import TypeAlias

from msgspec.structs import replace

from components.base import Component, Entity
from components.flight import Body
from components.mask import Bitmap, Mask
from components.units import nearest

Pixel: TypeAlias = tuple[int, int]  # row, then column: the least is the topmost, then leftmost
Solids: TypeAlias = Sequence[tuple[Entity, tuple[Body, Mask, *tuple[Component, ...]]]]

BAND = 16  # rows; a power of two
WHOLE_BOX = Mask()


def first_overlap(a: Bitmap, ax: int, ay: int, b: Bitmap, bx: int, by: int) -> Pixel | None:
    """The first pixel that is solid in both bitmaps, with their corners at those places."""
    if ax < bx:
        a, ax, ay, b, bx, by = b, bx, by, a, ax, ay
    top, shift = ay if ay > by else by, ax - bx
    mine = a.rows[top - ay : by + len(b.rows) - ay] if by + len(b.rows) > ay else ()
    theirs = b.rows[top - by : top - by + len(mine)]
    # No loop in Python: most pairs that come this far do not touch, and all rows must be tried.
    for row in compress(count(), map(and_, mine, map(rshift, theirs, repeat(shift)))):
        both = mine[row] & theirs[row] >> shift
        return top + row, ax + (both & -both).bit_length() - 1
    return None


def placed(body: Body, mask: Mask) -> tuple[Bitmap, int, int]:
    """A mask's pixels, and the column and row of its corner."""
    x, y = floor(body.x + 0.5), floor(body.y + 0.5)  # `nearest`, without the cost of its call
    if (pixels := mask.pixels) is not None:
        return pixels, x - pixels.margin, y - pixels.margin
    return _filled(nearest(body.x + body.width) - x, nearest(body.y + body.height) - y), x, y


def touches(body: Body, mask: Mask, others: Solids) -> dict[Entity, Pixel]:
    """Those of the others that the body touches, each with the first pixel touched."""
    # This runs several times for each craft in each step, so it calls as little as it can.
    own, x, y = mask.pixels, body.x, body.y
    reach = 1.0 + own.margin if own else 1.0  # rounding can join boxes that are a unit apart
    left, right = x - reach, x + body.width + reach
    top, bottom = y - reach, y + body.height + reach
    found = {}
    for thing, parts in others:
        other = parts[0]
        if other.x >= right or other.y >= bottom:
            continue
        if other.x + other.width <= left or other.y + other.height <= top or other is body:
            continue
        theirs = parts[1].pixels
        if theirs is None:
            if own and floor(y + 0.5) - own.margin + len(own.rows) <= other.y + 0.5:
                continue  # it is above a box, as when it stands on it
        elif (bands := theirs.bands) and left >= other.x and top >= other.y:
            row, last = floor(top - other.y), floor(bottom - other.y) + 2 - BAND
            if row < len(bands) > last:
                beside = bands[last if last > row else row]
                while row < last:
                    beside |= bands[row]
                    row += BAND
                if not beside >> floor(left - other.x) & (4 << floor(right - left)) - 1:
                    continue
        if pixel := first_overlap(*placed(body, mask), *placed(other, parts[1])):
            found[thing] = pixel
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
