"""What shows the way in a large field: the map, its marks, and the signs at the screen's edge."""

from __future__ import annotations

import numpy as np

from components.shapes import Outline, Point
from hovercab.art import skia
from hovercab.art.edges import Edges, grown
from hovercab.art.lettering import write
from hovercab.art.pen import Colour, box, fill, path_of, polygon, stroke
from hovercab.art.scenery.silhouette import silhouette
from hovercab.art.sprite import sprite, uncached_sprite
from hovercab.art.style import GREEN, INK, MUTED, RED, WHITE, inked
from hovercab.loading.shifts.description import Shift

FRAME = 2.5  # around the map
ROCK, WATER = "#8f9bc0", "#2f6fb8"
SHARPNESS = 5  # pixels of the map to a unit


@uncached_sprite
def chart(canvas: skia.Canvas, shift: Shift, scale: float) -> Edges:
    """The field's corner is its origin."""
    width, height = shift.width * scale, shift.height * scale
    panel = box(-FRAME, -FRAME, width + 2 * FRAME, height + 2 * FRAME, FRAME + 1)
    canvas.drawPath(panel, fill(INK, 0.82))
    canvas.drawPath(panel, stroke(MUTED, 0.6, 0.7))
    if shift.sea is not None and shift.sea < shift.height:
        canvas.drawRect(skia.Rect(0, max(shift.sea, 0) * scale, width, height), fill(WATER, 0.8))
    smoothly = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kLinear)
    solid = skia.Image.fromarray(silhouette(shift) * np.uint8(255), skia.kAlpha_8_ColorType)
    small = solid.resize(round(width * SHARPNESS) + 1, round(height * SHARPNESS) + 1, smoothly)
    canvas.drawImageRect(small, skia.Rect(0, 0, width, height), smoothly, fill(ROCK))
    return grown((0, 0, width, height), FRAME + 1)


@sprite
def solid(canvas: skia.Canvas, outline: Outline, origin: Point, scale: float) -> Edges:
    """Scenery that may go or move, and so is no part of the chart."""
    canvas.scale(scale, scale)
    canvas.translate(-origin[0], -origin[1])
    canvas.drawPath(path := path_of(outline), fill(ROCK))
    return tuple(canvas.getTotalMatrix().mapRect(path.getBounds()))


@sprite
def window(canvas: skia.Canvas, width: float, height: float) -> Edges:
    """The part of the field that is in view."""
    canvas.drawRect(skia.Rect(0, 0, width, height), fill(WHITE, 0.1))
    canvas.drawRect(skia.Rect(0, 0, width, height), stroke(WHITE, 0.5, 0.75))
    return -1, -1, width + 1, height + 1


@sprite
def blip(canvas: skia.Canvas, colour: Colour, width: float, height: float) -> Edges:
    outline = box(-width / 2, -height / 2, width, height, height / 2)
    canvas.drawPath(outline, stroke(INK, 1))
    canvas.drawPath(outline, fill(colour))
    return -width / 2 - 1, -height / 2 - 1, width / 2 + 1, height / 2 + 1


@sprite
def ring(canvas: skia.Canvas) -> Edges:
    canvas.drawCircle(0, 0, 5, stroke(GREEN, 1.3))
    return -6, -6, 6, 6


@sprite
def badge(canvas: skia.Canvas, text: str) -> Edges:
    """What the arrow at the edge points to."""
    canvas.drawCircle(0, 0, 7.6, fill(WHITE))
    inked(canvas, skia.Path().addCircle(0, 0, 6.3), GREEN)
    canvas.drawCircle(0, 0, 7.8, stroke(INK, 0.7))
    write(canvas, text, 0, -0.2, 9, INK)
    return -9, -9, 9, 9


@sprite
def danger(canvas: skia.Canvas) -> Edges:
    diamond = polygon([(0, -7.5), (7.5, 0), (0, 7.5), (-7.5, 0)])
    canvas.drawPath(diamond, stroke(INK, 3.4))
    canvas.drawPath(diamond, stroke(WHITE, 2))
    canvas.drawPath(diamond, fill(RED))
    canvas.drawLine(0, -3.6, 0, 0.6, stroke(WHITE, 1.8))
    canvas.drawCircle(0, 3.5, 1.05, fill(WHITE))
    return -10, -10, 10, 10
