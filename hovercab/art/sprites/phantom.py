"""Any picture, as a ghost."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.sprite import Sprite, sprite

# Its brightness, in cold light: no ghost is to be taken for the player's warm cab.
COLD = [
    *(0.15, 0.30, 0.05, 0, 0.18),
    *(0.20, 0.40, 0.07, 0, 0.46),
    *(0.12, 0.24, 0.04, 0, 0.72),
    *(0, 0, 0, 1, 0),
]


@sprite
def phantom(canvas: skia.Canvas, picture: Sprite) -> Edges:
    canvas.drawPicture(
        picture.picture, None, skia.Paint(ColorFilter=skia.ColorFilters.Matrix(COLD))
    )
    return picture.edges
