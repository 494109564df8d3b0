"""The graph of frame times. A unit is a millisecond, and the origin is at the foot."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, box, fill
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, WHITE

TALLEST = 40.0
RULED_AT = (1000 / 60, 1000 / 30)


@sprite
def graph(canvas: skia.Canvas, width: float) -> Edges:
    """With room for a line of figures on top."""
    canvas.drawPath(box(-4, -TALLEST - 15, width + 8, TALLEST + 19, 3), fill(INK, 0.88))
    for milliseconds in RULED_AT:
        canvas.drawPath(box(0, -milliseconds, width, 0.5), fill(WHITE, 0.35))
    return -4, -TALLEST - 15, width + 4, 4


@sprite
def column(canvas: skia.Canvas, colour: Colour) -> Edges:
    canvas.drawPath(box(0, -TALLEST, 1, TALLEST), fill(colour))
    return 0, -TALLEST, 1, 0
