"""Badges, each on a plate with its name and progress. Origins are in the middle."""

from __future__ import annotations

from math import cos, pi, sin

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface.medals import LOOKS, star
from hovercab.art.interface.widgets import ROW
from hovercab.art.lettering import LEFT, RIGHT, wrapped, write
from hovercab.art.pen import box, clipped, fill, mix, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import GREEN, INK, MUTED, PALE, PANEL, WHITE, inked

WIDTH, HEIGHT = 178.0, 52.0
CORNERS = {
    "flag": [(-6, 9), (-6, -8), (8, -8), (4.5, -3.5), (8, 1), (-4, 1), (-4, 9)],
    "bolt": [(3, -9), (-6, 1.5), (-0.8, 1.5), (-3, 9), (6, -1.8), (0.8, -1.8)],
    "shield": [(0, -9), (7.5, -6), (7, 2), (4, 6.5), (0, 9), (-4, 6.5), (-7, 2), (-7.5, -6)],
}


@sprite
def plate(
    canvas: skia.Canvas, name: str, about: str, emblem: str, metal: str, share: float, figure: str
) -> Edges:
    """It is won once `share` is 1. `figure` stands beside the bar."""
    x, y, won = WIDTH / 2, HEIGHT / 2, share >= 1
    colour, left, room = LOOKS[metal][0], 46 - x, WIDTH - 52
    outline = box(-x, -y, WIDTH, HEIGHT, 6)
    canvas.drawPath(outline, fill(ROW if won else PANEL))
    canvas.drawPath(outline, stroke(colour if won else MUTED, 0.8, 0.9 if won else 0.35))
    write(canvas, name, left, 9 - y, 10, WHITE if won else PALE, align=LEFT, room=room)
    for index, line in enumerate(wrapped(about, 7.5, room)[:2]):
        write(canvas, line, left, 21 - y + 9 * index, 7.5, PALE, align=LEFT, room=room, bold=False)
    with clipped(canvas, box(left, y - 10.5, room - 44, 5, 2.5)):
        canvas.drawPaint(fill(INK))
        canvas.drawPath(box(left, y - 11, (room - 44) * share, 6), fill(GREEN if won else colour))
    write(canvas, figure, x - 6, y - 8, 8, GREEN if won else MUTED, align=RIGHT, room=40)
    canvas.translate(23 - x, 0)
    rim = polygon([(18 * sin(n * pi / 3), 18 * cos(n * pi / 3)) for n in range(6)])
    if won:
        inked(canvas, rim, colour, 0.8)
    else:
        canvas.drawPath(rim, fill(INK))
        canvas.drawPath(rim, stroke(colour, 1.2, 0.5))
    canvas.drawPath(_emblem(emblem), fill(mix(colour, INK, 0.7)) if won else fill(colour, 0.45))
    return -x - 1, -y - 1, x + 1, y + 1


def _emblem(name: str) -> skia.Path:
    disc = skia.Path().addCircle(0, 0, 8.5)
    match name:
        case "star":
            return star(0, 0.5, 10)
        case "moon":
            return skia.Op(disc, skia.Path().addCircle(4.5, -3, 7), skia.PathOp.kDifference_PathOp)
        case "coin":
            return skia.Op(disc, box(-1.3, -5, 2.6, 10, 1), skia.PathOp.kDifference_PathOp)
        case "rider":
            return box(-7, 0.5, 14, 8, 4).addCircle(0, -5, 4.2)
        case "drop":
            return skia.Path().moveTo(0, -10).cubicTo(16, 12, -16, 12, 0, -10)
    return polygon(CORNERS[name])
