"""The rails that lifts and movers run on. They are not solid, so they are thin and faint."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot

from components.units import DECK_THICKNESS
from hovercab.art import skia
from hovercab.art.brush import Brush, spaced
from hovercab.art.pen import mix
from hovercab.loading.looks.themes import Lighting
from hovercab.loading.shifts.description import Motion, Mover

RUNG_PITCH = 8
GAUGE = 14
MOST_DOTS = 100
LANE_ALPHA = 0.35


def paint_track(
    canvas: skia.Canvas, middle: float, start: float, end: float, light: Lighting
) -> None:
    """Between two heights of a deck's top."""
    brush = Brush(canvas)
    ink = mix(light.haze, light.colour, 0.6)
    top, bottom = sorted((start, end))
    bottom += DECK_THICKNESS
    left = middle - GAUGE / 2
    brush.box(light.shade, left, top, GAUGE, bottom - top, 0.25)
    for x in (left, left + GAUGE):
        brush.line(ink, 1, (x, top), (x, bottom), alpha=0.5)
    seen = canvas.getLocalClipBounds()
    first = top + max(seen.top() - top, 0) // RUNG_PITCH * RUNG_PITCH
    for y in spaced(first, min(bottom, seen.bottom()), RUNG_PITCH):
        brush.box(ink, left, y, GAUGE, 0.6, 0.3)
    for y in (top, bottom):
        brush.disc(light.shade, left + GAUGE / 2, y, 4, 0.4)
        brush.disc(ink, left + GAUGE / 2, y, 1.6, 0.5)


def paint_lane(canvas: skia.Canvas, mover: Mover, light: Lighting) -> None:
    """A dotted line along the way of a mover's middle, so that its reach can be seen."""
    brush, box = Brush(canvas), mover.box
    for dx, dy, radius in lane_dots(mover.motion):
        x, y = box.x + box.width / 2 + dx, box.y + box.height / 2 + dy
        brush.disc(light.colour, x, y, radius, LANE_ALPHA)


def lane_dots(motion: Motion) -> Iterator[tuple[float, float, float]]:
    """Each one's place from the lane's start, and its radius."""
    dots = min(int(hypot(motion.dx, motion.dy) / RUNG_PITCH) + 1, MOST_DOTS)
    for n in range(dots + 1):
        yield motion.dx * n / dots, motion.dy * n / dots, 0.7 if 0 < n < dots else 1.6
