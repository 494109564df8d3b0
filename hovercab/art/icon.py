"""The window's icon: the cab on its jet, in the evening sky."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.pen import Rgba, box, gradient, pixels_of
from hovercab.art.sprites import crafts
from hovercab.loading.library import Library
from hovercab.loading.looks.themes import USUAL_THEME

SIDE = 40.0  # in units


def paint_icon(library: Library, pixels: int) -> Rgba:
    shapes = library.blueprint("cab").shapes
    theme = library.theme(USUAL_THEME)
    surface = skia.Surface(pixels, pixels)
    canvas = surface.getCanvas()
    canvas.scale(pixels / SIDE, pixels / SIDE)
    sky = gradient((0, 0), (0, SIDE), (0, "#2b2370", 1), (1, "#b4458a", 1))
    canvas.drawPath(box(0, 0, SIDE, SIDE, 8), sky)
    for sprite, x, y in (
        (crafts.flame(), 20, 21),
        (crafts.legs(shapes, theme), 4, 9),
        (crafts.hull(shapes, theme), 4, 9),
    ):
        canvas.drawPicture(sprite.picture, skia.Matrix.Translate(x, y))
    return pixels_of(surface)
