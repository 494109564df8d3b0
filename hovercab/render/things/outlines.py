"""The edge of a thing's mask, for parts that mark it whatever the thing is made of."""

from __future__ import annotations

import re

from components.flight import Body
from components.mask import Bitmap, Mask
from hovercab.art import skia
from hovercab.art.edges import Edges, grown
from hovercab.art.pen import Colour, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK
from hovercab.render.canvas import Canvas

ROUNDING = 2.5  # it hides the steps of the pixels


def draw_outline(
    canvas: Canvas, body: Body, mask: Mask | None, colour: Colour, width: float, alpha: float = 1
) -> None:
    x, y = canvas.place(body)
    if not canvas.view.shows(x, y, body.width, body.height, width):
        return
    if mask and mask.pixels:
        canvas.sprite(outline(mask.pixels, colour, width), x, y, alpha=alpha)
    else:
        right, bottom = x + body.width, y + body.height
        corners = (x, y), (right, y), (right, bottom), (x, bottom), (x, y)
        canvas.line(corners, INK, width + 1, alpha / 2)
        canvas.line(corners, colour, width, alpha)


@sprite
def outline(paper: skia.Canvas, pixels: Bitmap, colour: Colour, width: float) -> Edges:
    """Its origin is the Body's corner."""
    path = boundary(pixels)
    for paint in (stroke(INK, width + 1, 0.5), stroke(colour, width)):
        paint.setPathEffect(skia.CornerPathEffect.Make(ROUNDING))
        paper.drawPath(path, paint)
    return grown(edges_of_pixels(pixels), width + 1)


def boundary(pixels: Bitmap) -> skia.Path:
    """Round the solid pixels, from the Body's corner."""
    solid, path = skia.Region(), skia.Path()
    for y, row in enumerate(pixels.rows):
        for run in re.finditer("1+", f"{row:b}"[::-1]):
            solid.op(skia.IRect(run.start(), y, run.end(), y + 1), skia.Region.kUnion_Op)
    solid.getBoundaryPath(path)
    path.offset(-pixels.margin, -pixels.margin)
    return path


def edges_of_pixels(pixels: Bitmap) -> Edges:
    margin = pixels.margin
    return -margin, -margin, pixels.width - margin, len(pixels.rows) - margin
