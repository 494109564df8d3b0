"""Where a field is solid, roughly. It is made far more quickly than the mask."""

from __future__ import annotations

import numpy as np

from components.shapes import Outline
from hovercab.art import skia
from hovercab.art.pen import path_of
from hovercab.heap import shift_cache
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.solids import ceiling, shapes
from systems.shared.raster import Pixels

CELL = 2  # units


def silhouette(shift: Shift) -> Pixels:
    """By row and column, whether the middle of a cell is solid."""
    return _silhouette((*ceiling(shift), *shapes(shift).values()), shift.width, shift.height)


@shift_cache(1)  # the map, the chains and the drips all ask for it
def _silhouette(outlines: tuple[Outline, ...], width: int, height: int) -> Pixels:
    cells = np.zeros((height // CELL, width // CELL), np.uint8)
    canvas = skia.Canvas(cells, skia.kAlpha_8_ColorType)
    ink = skia.Paint()
    canvas.scale(1 / CELL, 1 / CELL)
    for outline in outlines:
        canvas.drawPath(path_of(outline), ink)
    return cells > 0


def underside_above(solid: Pixels, x: float, y: float) -> float:
    """Just inside the first solid above a point. If there is none, the top of the field."""
    column = min(max(int(x // CELL), 0), solid.shape[1] - 1)
    rows = np.flatnonzero(solid[: max(int(y // CELL), 0), column])
    return float((rows[-1] + 0.5) * CELL) if len(rows) else 0.0
