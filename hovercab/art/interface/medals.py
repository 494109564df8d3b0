"""Medals, known by their marks as well as by their colours."""

from __future__ import annotations

from math import cos, pi, sin

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import fill, mix, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import CYAN, INK, MUTED, RED, WHITE, YELLOW, inked

# Each one's metal, ribbon and number of stars.
LOOKS = {
    "bronze": ("#d98a4a", "#3f9e63", 1),
    "silver": ("#d5dcec", "#4a7be0", 2),
    "gold": (YELLOW, RED, 3),
    "ace": (CYAN, "#a45be8", 0),
}


@sprite
def medal(canvas: skia.Canvas, name: str, radius: float, won: bool = True) -> Edges:
    """Its origin is the middle of its disc. One that is not yet won is only an outline."""
    metal, ribbon, stars = LOOKS[name]
    canvas.scale(radius / 10, radius / 10)
    disc = skia.Path().addCircle(0, 0, 10)
    engraved = mix(metal, INK, 0.62)
    if won:
        for side in (-1, 1):
            tail = [(side * x, y) for x, y in ((0.5, 6), (7, 3), (11, 15), (7, 13.5), (5, 17))]
            inked(canvas, polygon(tail), ribbon, 0.6)
        inked(canvas, disc, metal, 0.8)
        canvas.drawCircle(0, 0, 8.2, stroke(engraved, 0.6, 0.6))
        canvas.drawArc(skia.Rect(-9.1, -9.1, 9.1, 9.1), 200, 60, False, stroke(WHITE, 0.9, 0.9))
    else:
        canvas.drawPath(disc, fill(INK, 0.7))
        canvas.drawPath(disc, stroke(mix(metal, MUTED, 0.3), 1.2, 0.7))
    ink = fill(engraved) if won else fill(metal, 0.55)
    for index in range(stars):
        turn, away = 2 * pi * index / stars + pi / 2 * (stars == 2), 3.9 * (stars > 1)
        canvas.drawPath(star(away * sin(turn), -away * cos(turn), 3.6 if away else 6), ink)
    if not stars:
        bolt = [(2.5, -7), (-4.5, 1.2), (-0.6, 1.2), (-2.5, 7), (4.5, -1.4), (0.6, -1.4)]
        canvas.drawPath(polygon(bolt), ink)
    return -1.25 * radius, -1.15 * radius, 1.25 * radius, 1.85 * radius


def star(x: float, y: float, radius: float) -> skia.Path:
    reaches = [(radius * (0.42 if corner % 2 else 1), corner * pi / 5) for corner in range(10)]
    return polygon([(x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in reaches])
