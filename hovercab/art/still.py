"""All of a shift that stands still, painted once."""

import skia

from hovercab.art.pen import Rgba, fill, pixels_of
from hovercab.art.scenery import sea
from hovercab.art.scenery.backdrops.layers import paint_backdrop
from hovercab.art.scenery.ceiling import paint_way_out
from hovercab.art.scenery.foreground import paint_foreground, paint_glows
from hovercab.art.scenery.signs import paint_chains
from hovercab.art.scenery.tracks import paint_lane, paint_track
from hovercab.loading.shifts.description import Shift, Sign
from hovercab.loading.themes import Theme, theme_named

VEIL = "#04050c", 0.84  # over the backdrop, in high contrast


def paint_still(shift: Shift, width: int, height: int, high_contrast: bool = False) -> Rgba:
    """The whole field as opaque RGBA pixels, top row first."""
    theme, surface = theme_named(shift.theme), skia.Surface(width, height)
    canvas = surface.getCanvas()
    canvas.scale(width / shift.width, height / shift.height)
    paint_backdrop(canvas, theme, seed=shift.name)
    if high_contrast:
        canvas.drawPaint(fill(*VEIL))
    paint_way_out(canvas, shift)
    if shift.sea is not None:
        sea.paint_depths(canvas, shift, shift.sea, theme.water)
    _paint_rigging(canvas, shift, theme)
    paint_foreground(canvas, shift, theme, high_contrast)
    if shift.sea is not None:
        sea.paint_surface(canvas, shift, shift.sea, theme.water)
    paint_glows(canvas, shift, theme.light)
    return pixels_of(surface)


def _paint_rigging(canvas: skia.Canvas, shift: Shift, theme: Theme) -> None:
    """What holds things up without being in the way."""
    for pad in shift.pads:
        if pad.motion:
            paint_track(canvas, pad, pad.motion, theme.light)
    for mover in shift.movers:
        paint_lane(canvas, mover, theme.light)
    for piece in shift.scenery:
        if isinstance(piece, Sign):
            paint_chains(canvas, piece, theme.light)
