"""The shapes of blueprints and passengers, painted; and plain shapes, lines and dots."""

from __future__ import annotations

from collections.abc import Sequence

from components.shapes import Outline, Picture, Shape
from hovercab.art import skia
from hovercab.art.edges import Edges, grown
from hovercab.art.images import paint_picture, seen_edges
from hovercab.art.materials import paint_material
from hovercab.art.pen import Colour, box, fill, path_of, radial, stroke
from hovercab.art.sprite import Sprite, sprite
from hovercab.art.style import INK, lit
from hovercab.loading.looks.themes import Theme
from systems.shared.raster import extent

MARGIN = 1.0  # for the line around them
LINE_LENGTH = 8.0
WASH = 64.0  # the side of one


def paint_shape(canvas: skia.Canvas, shape: Shape, theme: Theme, light: float = 1.0) -> None:
    if isinstance(shape.outline, Picture):
        paint_picture(canvas, shape.outline)
        return
    path = path_of(shape.outline)
    if shape.paint.startswith("#"):
        paint = lit(path, shape.paint[:7], light)
        paint.setAlphaf(opacity(shape))
        canvas.drawPath(path, paint)
    else:
        paint_material(canvas, path, shape.paint, theme)


def opacity(shape: Shape) -> float:
    return int(shape.paint[7:] or "ff", 16) / 255 if shape.paint.startswith("#") else 1.0


def edges_of(shapes: Sequence[Shape]) -> Edges:
    extents = [_painted_extent(shape.outline) for shape in shapes] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*extents, strict=True)
    return min(lefts) - MARGIN, min(tops) - MARGIN, max(rights) + MARGIN, max(bottoms) + MARGIN


def _painted_extent(outline: Outline) -> Edges:
    return seen_edges(outline) if isinstance(outline, Picture) else extent(outline)


@sprite
def shape(canvas: skia.Canvas, outline: Outline, colour: Colour, thickness: float) -> Edges:
    """Flat: filled, or as a line if it has a thickness."""
    canvas.drawPath(path_of(outline), stroke(colour, thickness) if thickness else fill(colour))
    return grown(extent(outline), thickness / 2)


@sprite
def line(canvas: skia.Canvas, colour: Colour, thickness: float) -> Edges:
    """A piece of line to the right of its origin, to be stretched."""
    canvas.drawPath(box(0, -thickness / 2, LINE_LENGTH, thickness), fill(colour))
    return 0, -max(1, thickness / 2), LINE_LENGTH, max(1, thickness / 2)


@sprite
def dot(canvas: skia.Canvas, colour: Colour) -> Edges:
    canvas.drawCircle(0, 0, 1.4, fill(INK, 0.35))
    canvas.drawCircle(0, 0, 0.9, fill(colour))
    return -2, -2, 2, 2


@sprite
def wash(canvas: skia.Canvas, colour: Colour, oval: bool) -> Edges:
    """To be stretched over a region, from its corner."""
    half = WASH / 2
    if oval:
        stops = (0, colour, 1), (0.5, colour, 0.45), (0.96, colour, 0.6), (1, colour, 0)
        canvas.drawCircle(half, half, half, radial((half, half), half, *stops))
    else:
        canvas.drawPath(box(0, 0, WASH, WASH), fill(colour))
    return 0, 0, WASH, WASH


@sprite
def faded(canvas: skia.Canvas, picture: Sprite, alpha: float) -> Edges:
    """A large sprite is drawn much more quickly if it needs no alpha of its own."""
    canvas.drawPicture(picture.picture, None, skia.Paint(Alphaf=alpha))
    return picture.edges
