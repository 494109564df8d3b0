"""The game's colours, and the strokes that make its sprites look like one family."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.pen import Colour, argb, box, clipped, fill, gradient, mix, stroke

INK = "#141726"
PANEL = "#1c2238"
WHITE = "#ffffff"
PAPER = "#fffbea"
PALE = "#c3cceb"
MUTED = "#9aa6c8"
YELLOW = "#ffc81e"
AMBER = "#ffa41e"
GREEN = "#4be37f"
RED = "#ff4438"
CYAN = "#6fe3ff"


def lit(path: skia.Path, colour: Colour, strength: float = 1.0) -> skia.Paint:
    """A colour for this path, as if light fell on it from above."""
    bounds = path.getBounds()
    return gradient(
        (0, bounds.top()),
        (0, bounds.bottom()),
        (0, mix(colour, WHITE, 0.35 * strength), 1),
        (0.4, colour, 1),
        (1, mix(colour, "#301428", 0.28 * strength), 1),
    )


def inked(canvas: skia.Canvas, path: skia.Path, colour: Colour, line: float = 0.5) -> None:
    """A lit shape in a dark line, which reads on any backdrop."""
    canvas.drawPath(path, stroke(INK, 2 * line))
    canvas.drawPath(path, lit(path, colour))


def stripes(canvas: skia.Canvas, path: skia.Path, a: Colour, b: Colour, width: float) -> None:
    """Fill a path with slanted warning stripes."""
    paint = fill(a)
    colours = [argb(c) for c in (b, a, a, b, b)]
    ends = [(0, 0), (width, width)]
    places = [0, 0.08, 0.5, 0.58, 1]  # short blends smooth the edges
    paint.setShader(skia.GradientShader.MakeLinear(ends, colours, places, skia.TileMode.kRepeat))
    canvas.drawPath(path, paint)


def chequers(canvas: skia.Canvas, path: skia.Path, side: float, light: Colour = YELLOW) -> None:
    """Fill a path with a taxi's band."""
    bounds = path.getBounds()
    with clipped(canvas, path):
        canvas.drawPaint(fill(INK))
        for row in range(round(bounds.height() / side)):
            for column in range(row % 2, int(bounds.width() / side) + 1, 2):
                x, y = bounds.left() + column * side, bounds.top() + row * side
                canvas.drawPath(box(x, y, side, side), fill(light))
