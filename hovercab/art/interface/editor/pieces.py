"""Pieces of scenery by themselves: for the palette, and to follow the pointer."""

from functools import cache
from random import Random

import numpy as np
import skia

from components.shapes import Outline
from components.units import DECK_THICKNESS
from hovercab.art.brush import Brush
from hovercab.art.edges import Edges
from hovercab.art.materials import paint_material
from hovercab.art.pen import fill, path_of, pixels_of, triangle
from hovercab.art.scenery.decos.kinds import FITTINGS, STANDING
from hovercab.art.scenery.signs import paint_sign
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.sprites import places
from hovercab.art.style import CYAN
from hovercab.loading.looks.themes import Theme
from hovercab.loading.shifts.description import Sign
from systems.shared.raster import extent

DECO_REACH = 128  # from its foot
UNKNOWN_DECO = -8, -16, 8, 0


@sprite
def solid(canvas: skia.Canvas, outline: Outline, material: str, theme: Theme) -> Edges:
    paint_material(canvas, path_of(outline), material, theme)
    return extent(outline)


@sprite
def sign(canvas: skia.Canvas, piece: Sign) -> Edges:
    paint_sign(canvas, piece)
    return extent(piece.outline)


@sprite
def deco(canvas: skia.Canvas, kind: str) -> Edges:
    """It stands on its origin."""
    _paint_deco(canvas, kind)
    return deco_edges(kind)


@cache
def deco_edges(kind: str) -> Edges:
    surface = skia.Surface(2 * DECO_REACH, 2 * DECO_REACH)
    canvas = surface.getCanvas()
    canvas.translate(DECO_REACH, DECO_REACH)
    _paint_deco(canvas, kind)
    ys, xs = np.array(np.nonzero(pixels_of(surface)[:, :, 3] > 64)) - DECO_REACH
    if len(xs) == 0:
        return UNKNOWN_DECO
    return int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1


@sprite
def pad(canvas: skia.Canvas, moves: bool) -> Edges:
    """Without the post, which would leave the rest too small to see."""
    canvas.drawPicture(places.deck(30, DECK_THICKNESS, False, moves).picture)
    for y, height in ((-8, -5), (-6, 5)) if moves else ():
        canvas.drawPath(triangle(25, y, 3.5, height), fill(CYAN))
    canvas.translate(15 - 4 * moves, -7)
    canvas.drawPicture(places.plate(1, False).picture)
    return 0, -13, 30, DECK_THICKNESS


@sprite
def sky(canvas: skia.Canvas, theme: Theme) -> Edges:
    for index, colour in enumerate(theme.sky):
        canvas.drawRect(skia.Rect(0, 16 * index / len(theme.sky), 20, 16), fill(colour))
    return 0, 0, 20, 16


@sprite
def fitted(canvas: skia.Canvas, picture: Sprite, width: float, height: float) -> Edges:
    """In the middle of a box whose top left corner is its origin."""
    scale = min(
        width / max(picture.width, 1), height / max(picture.height, 1), max(1.2, height / 14)
    )
    canvas.translate(width / 2, height / 2)
    canvas.scale(scale, scale)
    canvas.translate(-picture.edges[0] - picture.width / 2, -picture.edges[1] - picture.height / 2)
    canvas.clipRect(skia.Rect(*picture.edges))
    canvas.drawPicture(picture.picture)
    return 0, 0, width, height


def _paint_deco(canvas: skia.Canvas, kind: str) -> None:
    if painter := (STANDING | FITTINGS).get(kind):
        painter(Brush(canvas), Random(0))
