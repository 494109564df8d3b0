"""What hides the things that pass behind the scenery."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from hovercab.art import skia
from hovercab.art.brush import Brush
from hovercab.art.pen import BLACK, path_of
from hovercab.art.scenery.decos.kinds import paint_deco
from hovercab.art.scenery.heap import decos_in_sight
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.solids import ceiling, shapes


def paint_cover(shift: Shift, width: int, height: int) -> NDArray[np.uint8]:
    """For each pixel of the still, from 0 where the backdrop shows to 255 where it is hidden."""
    pixels = np.zeros((height, width), np.uint8)
    canvas = skia.Canvas(pixels, skia.kAlpha_8_ColorType)
    brush = Brush(canvas)
    canvas.scale(width / shift.width, height / shift.height)
    for outline in (*ceiling(shift), *shapes(shift).values()):
        brush.flat(BLACK, path_of(outline))
    for deco in decos_in_sight(shift.scenery):
        paint_deco(canvas, deco, shift.theme)
    if shift.sea is not None:
        brush.box(BLACK, 0, shift.sea, shift.width, max(shift.height - shift.sea, 0))
    return pixels
