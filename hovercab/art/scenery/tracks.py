"""The rails that lifts and movers run on. They are not solid, so they are thin and faint."""

from __future__ import annotations

from math import hypot

from components.units import DECK_THICKNESS
from hovercab.art import skia
from hovercab.art.brush import Brush, spaced
from hovercab.art.pen import mix
from hovercab.loading.looks.themes import Light
from hovercab.loading.shifts.description import Motion, Mover, Pad

RUNG_PITCH = 8
GAUGE = 14
MOST_DOTS = 100


def paint_track(canvas: skia.Canvas, pad: Pad, motion: Motion, light: Light) -> None:
    brush = Brush(canvas)
    ink = mix(light.haze, light.colour, 0.6)
    top, bottom = sorted((pad.y, pad.y + motion.dy))
    bottom += DECK_THICKNESS
    left = pad.x + (pad.width - GAUGE) / 2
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


def paint_lane(canvas: skia.Canvas, mover: Mover, light: Light) -> None:
    """A dotted line along the way of a mover's middle, so that its reach can be seen."""
    brush = Brush(canvas)
    box = mover.box
    motion = mover.motion
    x, y = box.x + box.width / 2, box.y + box.height / 2
    dots = min(int(hypot(motion.dx, motion.dy) / RUNG_PITCH) + 1, MOST_DOTS)
    for n in range(dots + 1):
        radius = 0.7 if 0 < n < dots else 1.6
        brush.disc(light.colour, x + motion.dx * n / dots, y + motion.dy * n / dots, radius, 0.35)
