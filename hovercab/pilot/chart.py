"""Where a craft fits among solid things."""

from collections.abc import Iterable

from components.flight import Body
from components.mask import Bitmap, Mask
from hovercab.pilot.arrays import Flags
from systems.shared.pixels import placed
from systems.shared.raster import unpack


def solid_pixels(
    things: Iterable[tuple[Body, Mask]], left: int, top: int, width: int, height: int
) -> Flags:
    """The pixels of a window of the field that these things cover, by row and column."""
    rows, window = [0] * height, (1 << width) - 1
    for body, mask in things:
        bitmap, x, y = placed(body, mask)
        if -bitmap.width < x - left < width:
            for row in range(max(y, top), min(y + len(bitmap.rows), top + height)):
                bits = bitmap.rows[row - y]
                rows[row - top] |= (bits << x - left if x > left else bits >> left - x) & window
    return unpack(Bitmap(width=width, rows=tuple(rows)))
