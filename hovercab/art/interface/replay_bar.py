"""The controls of a replay. Origins are on the height of its track."""

from __future__ import annotations

from components.units import SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, fill, polygon, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.style import GREEN, INK, MUTED, RED, WHITE, YELLOW, inked

INSET = 34.0


@sprite
def panel(
    canvas: skia.Canvas, left: float, width: float, marks: tuple[tuple[float, bool], ...]
) -> Edges:
    """A mark is a share of the track, and whether it is a fare or else a crash."""
    outline = box(INSET, -13, SCREEN_WIDTH - 2 * INSET, 36, 8)
    canvas.drawPath(outline, fill(INK, 0.86))
    canvas.drawPath(outline, stroke(MUTED, 0.6, 0.5))
    canvas.drawPath(box(left, -1.5, width, 3, 1.5), fill(MUTED, 0.45))
    for share, is_fare in marks:
        x = left + share * width
        if is_fare:
            canvas.drawCircle(x, -6, 2.2, fill(GREEN))
        else:
            canvas.drawPath(triangle(x, -8.5, 2.8, 5), fill(RED))
    return INSET - 1, -14, SCREEN_WIDTH - INSET + 1, 24


@sprite
def knob(canvas: skia.Canvas) -> Edges:
    inked(canvas, skia.Path().addCircle(0, 0, 4), YELLOW)
    return -5, -5, 5, 5


@sprite
def play_or_pause(canvas: skia.Canvas, play: bool) -> Edges:
    bars = [box(x, -5.5, 3.4, 11, 0.8) for x in (-4.6, 1.2)]
    for path in [polygon([(-4, -6), (6, 0), (-4, 6)])] if play else bars:
        canvas.drawPath(path, fill(WHITE))
    return -6, -7, 7, 7
