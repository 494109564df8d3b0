"""Any picture, as a ghost."""

from __future__ import annotations

from math import cos, pi, sin

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import argb
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.style import CYAN, INK, WHITE, inked

# Its brightness, in cold light: no ghost is to be taken for the player's warm cab.
COLD = [
    *(0.15, 0.30, 0.05, 0, 0.02),
    *(0.20, 0.40, 0.07, 0, 0.40),
    *(0.12, 0.24, 0.04, 0, 0.75),
    *(0, 0, 0, 1, 0),
]


@sprite
def phantom(canvas: skia.Canvas, picture: Sprite) -> Edges:
    """It has a dark rim for a bright sky, and a light one for the night."""
    for colour, reach in ((WHITE, 1.5), (INK, 0.8)):
        flat = skia.Paint(
            ColorFilter=skia.ColorFilters.Blend(argb(colour), skia.BlendMode.kSrcIn),
        )
        for turn in range(8):
            shift = skia.Matrix.Translate(reach * cos(turn * pi / 4), reach * sin(turn * pi / 4))
            canvas.drawPicture(picture.picture, shift, flat)
    canvas.drawPicture(
        picture.picture, None, skia.Paint(ColorFilter=skia.ColorFilters.Matrix(COLD))
    )
    left, top, right, bottom = picture.edges
    return left - 2, top - 2, right + 2, bottom + 2


@sprite
def trail_dot(canvas: skia.Canvas) -> Edges:
    inked(canvas, skia.Path().addCircle(0, 0, 1.5), CYAN)
    return -3, -3, 3, 3
