"""What the editor draws over the field."""

from collections.abc import Sequence

import numpy as np
import skia

from components.mask import Bitmap
from components.shapes import Outline, Polygon
from hovercab.art.edges import Edges
from hovercab.art.lettering import write
from hovercab.art.pen import Colour, Rgba, box, fill, path_of, stroke
from hovercab.art.sprite import sprite, uncached_sprite
from hovercab.art.style import AMBER, CYAN, GREEN, INK, RED, WHITE
from systems.shared.raster import unpack

DASH = 4.0


@sprite
def line(canvas: skia.Canvas, length: float, colour: Colour, dashed: bool, rimmed: bool) -> Edges:
    """From its origin to the right. The rim lets it be seen on any ground."""
    for x in np.arange(0, length, 2 * DASH if dashed else length):
        piece = DASH if dashed else length
        if rimmed:
            rim = piece + dashed
            canvas.drawPath(box(x, -1.25, rim, 2.5), fill(INK, 0.9))
        canvas.drawPath(box(x + dashed / 2, -0.5, piece, 1), fill(colour))
    half = 1.25 if rimmed else 0.5
    return 0, -half, length, half


@sprite
def arrowhead(canvas: skia.Canvas, colour: Colour) -> Edges:
    """It points to the right."""
    outline = path_of(Polygon(corners=((4.5, 0), (-4, -3.6), (-2, 0), (-4, 3.6))))
    canvas.drawPath(outline, stroke(INK, 1.5))
    canvas.drawPath(outline, fill(colour))
    return -6, -6, 7, 6


@sprite
def handle(canvas: skia.Canvas, role: str) -> Edges:
    radius = {"way": 4.0, "aim": 4.0, "more": 2.6}.get(role, 2.2)
    outline = box(-radius, -radius, 2 * radius, 2 * radius, 0.5 if role == "size" else radius)
    canvas.drawPath(outline, stroke(INK, 1.3))
    canvas.drawPath(outline, fill({"way": CYAN, "aim": AMBER, "more": GREEN}.get(role, WHITE)))
    if role in ("way", "aim", "more"):
        arm = radius * 0.55
        canvas.drawLine(-arm, 0, arm, 0, stroke(INK, 0.7))
        canvas.drawLine(0, -arm, 0, arm, stroke(INK, 0.7))
    return -radius - 1, -radius - 1, radius + 1, radius + 1


@sprite
def badge(canvas: skia.Canvas, text: str, colour: Colour = RED) -> Edges:
    canvas.drawCircle(0, 0, 5.6, fill(WHITE))
    canvas.drawCircle(0, 0, 4.8, fill(colour))
    write(canvas, text, 0, 0, 7.5, WHITE if colour == RED else INK, room=9)
    return -6, -6, 6, 6


@sprite
def ring(canvas: skia.Canvas, radius: float, colour: Colour) -> Edges:
    canvas.drawCircle(0, 0, radius, stroke(INK, 2.8, 0.6))
    canvas.drawCircle(0, 0, radius, stroke(colour, 1.4))
    return -radius - 2, -radius - 2, radius + 2, radius + 2


@sprite
def solid_pixels(canvas: skia.Canvas, bitmap: Bitmap, colour: Colour, zoom: float) -> Edges:
    """So many units to each pixel."""
    size = bitmap.width * zoom, len(bitmap.rows) * zoom
    image = skia.Image.fromarray(unpack(bitmap) * np.uint8(255), colorType=skia.kAlpha_8_ColorType)
    canvas.drawImageRect(image, skia.Rect(0, 0, *size), skia.SamplingOptions(), fill(colour))
    return 0, 0, *size


@uncached_sprite
def beneath(
    canvas: skia.Canvas, pixels: Rgba, place: Edges, solids: Sequence[Outline], width: float
) -> Edges:
    """A picture for this place in the field, so wide, with holes where it is covered."""
    left, top, right, bottom = place
    scale = width / (right - left)
    canvas.scale(scale, scale)
    canvas.translate(-left, -top)
    image = skia.Image.fromarray(pixels, colorType=skia.kRGBA_8888_ColorType)
    canvas.drawImageRect(image, skia.Rect(*place), skia.SamplingOptions(skia.FilterMode.kLinear))
    hole = fill(INK)
    hole.setBlendMode(skia.BlendMode.kClear)
    for outline in solids:
        canvas.drawPath(path_of(outline), hole)
    return 0, 0, width, (bottom - top) * scale
