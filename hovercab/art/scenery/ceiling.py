"""The ceiling, and the opening of the gate."""

import skia

from components.units import CEILING, TOP
from hovercab.art.materials import paint_material
from hovercab.art.pen import clipped
from hovercab.art.scenery.brush import Brush, spaced, veil
from hovercab.loading.shifts.description import Shift
from hovercab.loading.themes import Theme

DEPTH = CEILING - TOP
JAMB = 16
WARNING, SOOT, DAYLIGHT = "#e9a83a", "#20222e", "#e8fbff"
SHAFT_LENGTH, SHAFT_SPREAD = 64, 14


def paint_ceiling(canvas: skia.Canvas, shift: Shift, theme: Theme) -> None:
    brush, (left, right) = Brush(canvas), shift.gate
    # The outer ends lie off the field, so that no rim shows there.
    for start, end, jamb in ((-JAMB, left, left - JAMB), (right, shift.width + JAMB, right)):
        brush.box(SOOT, start, 0, end - start, TOP + 1)
        span = skia.Path.Rect(skia.Rect(start, TOP, end, CEILING))
        paint_material(canvas, span, theme.ceiling, shift.theme)
        brush.box(theme.light.colour, start, CEILING - 1, end - start, 0.6, 0.5)
        _paint_jamb(brush, jamb)


def _paint_jamb(brush: Brush, x: float) -> None:
    post = skia.Path.Rect(skia.Rect.MakeXYWH(x, TOP, JAMB, DEPTH))
    with clipped(brush.canvas, post):
        brush.path(WARNING, post)
        for foot in spaced(x - DEPTH, x + JAMB, 8):
            head = foot + DEPTH
            brush.poly(SOOT, (foot, CEILING), (foot + 4, CEILING), (head + 4, TOP), (head, TOP))
        brush.outline(SOOT, 2, post)


def paint_way_out(canvas: skia.Canvas, shift: Shift) -> None:
    """Light that falls through the gate."""
    left, right = shift.gate
    brush, end = Brush(canvas), CEILING + SHAFT_LENGTH
    brush.box(veil(DAYLIGHT, TOP, CEILING, 0.75, 0.2), left, 0, right - left, CEILING)
    for spread in (0, SHAFT_SPREAD):
        corners = (left, CEILING), (right, CEILING), (right + spread, end), (left - spread, end)
        brush.poly(veil(DAYLIGHT, CEILING, end, 0.11, 0), *corners)
