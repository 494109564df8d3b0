"""The rails that a lift runs on. They are not solid, so they are thin and faint."""

import skia

from components.units import DECK_THICKNESS
from hovercab.art.pen import mix
from hovercab.art.scenery.brush import Brush, spaced
from hovercab.loading.shifts.description import Motion, Pad
from hovercab.loading.themes import Light

RUNG_PITCH = 8
GAUGE = 14


def paint_track(canvas: skia.Canvas, pad: Pad, motion: Motion, light: Light) -> None:
    brush, ink = Brush(canvas), mix(light.haze, light.colour, 0.6)
    top, bottom = sorted((pad.y, pad.y + motion.dy))
    bottom += DECK_THICKNESS
    left = pad.x + (pad.width - GAUGE) / 2
    brush.box(light.shade, left, top, GAUGE, bottom - top, 0.25)
    for x in (left, left + GAUGE):
        brush.line(ink, 1, (x, top), (x, bottom), alpha=0.5)
    for y in spaced(top, bottom, RUNG_PITCH):
        brush.box(ink, left, y, GAUGE, 0.6, 0.3)
    for y in (top, bottom):
        brush.disc(light.shade, left + GAUGE / 2, y, 4, 0.4)
        brush.disc(ink, left + GAUGE / 2, y, 1.6, 0.5)
