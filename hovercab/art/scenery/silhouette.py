"""Where a field is solid, roughly. It is made far more quickly than the mask."""

import numpy as np
import skia

from hovercab.art.pen import path_of
from hovercab.loading.raster import Pixels
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.solids import ceiling, shapes

CELL = 2  # units


def silhouette(shift: Shift) -> Pixels:
    """By row and column, whether the middle of a cell is solid."""
    cells = np.zeros((shift.height // CELL, shift.width // CELL), np.uint8)
    canvas, ink = skia.Canvas(cells, skia.kAlpha_8_ColorType), skia.Paint()
    canvas.scale(1 / CELL, 1 / CELL)
    for outline in (*ceiling(shift), *shapes(shift).values()):
        canvas.drawPath(path_of(outline), ink)
    return cells > 0


def underside_above(solid: Pixels, x: float, y: float) -> float:
    """Just inside the first solid above a point. If there is none, the top of the field."""
    column = min(max(int(x // CELL), 0), solid.shape[1] - 1)
    rows = np.flatnonzero(solid[: max(int(y // CELL), 0), column])
    return float((rows[-1] + 0.5) * CELL) if len(rows) else 0.0
