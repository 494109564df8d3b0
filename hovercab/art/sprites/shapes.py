"""The shapes of blueprints and passengers, painted."""

from __future__ import annotations

from collections.abc import Sequence

from components.shapes import Shape
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.materials import paint_material
from hovercab.art.pen import path_of
from hovercab.art.style import lit
from hovercab.loading.looks.themes import Theme
from systems.shared.raster import extent

MARGIN = 1.0  # for the line around them


def paint_shape(canvas: skia.Canvas, shape: Shape, theme: Theme, light: float = 1.0) -> None:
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
    extents = [extent(shape.outline) for shape in shapes] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*extents, strict=True)
    return min(lefts) - MARGIN, min(tops) - MARGIN, max(rights) + MARGIN, max(bottoms) + MARGIN
