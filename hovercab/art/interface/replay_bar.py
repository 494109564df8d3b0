"""The controls of a replay. Origins are on the height of its track."""

from __future__ import annotations

from components.units import SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.lettering import LEFT, write
from hovercab.art.pen import box, fill, polygon, stroke, triangle
from hovercab.art.sprite import sprite
from hovercab.art.style import GREEN, INK, MUTED, RED, WHITE, YELLOW, inked

INSET, LEGEND_PITCH = 34.0, 64.0


@sprite
def panel(
    canvas: skia.Canvas, left: float, width: float, marks: tuple[tuple[float, str], ...]
) -> Edges:
    """A mark is a share of the track, and the name of its event."""
    outline = box(INSET, -13, SCREEN_WIDTH - 2 * INSET, 36, 8)
    canvas.drawPath(outline, fill(INK, 0.86))
    canvas.drawPath(outline, stroke(MUTED, 0.6, 0.5))
    canvas.drawPath(box(left, -1.5, width, 3, 1.5), fill(MUTED, 0.45))
    for share, event in marks:
        _mark(canvas, event, left + share * width, 5.5 if event == "Landed" else -6.5)
    return INSET - 1, -14, SCREEN_WIDTH - INSET + 1, 24


@sprite
def legend(canvas: skia.Canvas, names: tuple[tuple[str, str], ...]) -> Edges:
    """Each event's mark, and what it is called."""
    for index, (event, name) in enumerate(names):
        _mark(canvas, event, LEGEND_PITCH * index, 0)
        write(canvas, name, LEGEND_PITCH * index + 6, 0, 8, MUTED, align=LEFT, room=52)
    return -4, -6, LEGEND_PITCH * len(names), 6


def _mark(canvas: skia.Canvas, event: str, x: float, y: float) -> None:
    if event == "Paid":
        canvas.drawCircle(x, y, 2.8, fill(GREEN))
    elif event == "Crashed":
        canvas.drawPath(triangle(x, y - 3, 3.4, 6), fill(RED))
    else:
        canvas.drawPath(box(x - 0.8, y - 3, 1.6, 6, 0.5), fill(WHITE))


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
