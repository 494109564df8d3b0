"""The ceiling, and the opening of the gate."""

from __future__ import annotations

from components.shapes import Box
from components.units import CEILING, TOP
from hovercab.art import skia
from hovercab.art.brush import Brush, spaced, veil
from hovercab.art.pen import clipped
from hovercab.loading.looks.themes import Theme
from hovercab.loading.shifts.description import Shift, Solid

DEPTH = CEILING - TOP
JAMB = 16
WARNING, SOOT, DAYLIGHT = "#e9a83a", "#20222e", "#e8fbff"
SHAFT_LENGTH, SHAFT_SPREAD = 90, 30


def spans(shift: Shift, theme: Theme) -> list[Solid]:
    """The ceiling as two shapes. Its outer ends lie off the field, so that no rim shows there."""
    left, right = shift.gate
    top = -JAMB if theme.stuffs[theme.ceiling].natural else TOP
    boxes = (
        Box(x=start, y=top, width=end - start, height=CEILING - top)
        for start, end in ((-JAMB, left), (right, shift.width + JAMB))
    )
    return [Solid(line=0, outline=box, material=theme.ceiling) for box in boxes]


def paint_trim(canvas: skia.Canvas, shift: Shift, theme: Theme) -> None:
    """The jambs, a lit lower edge, and the dark above the ceiling, where the status bar goes."""
    brush, (left, right) = Brush(canvas), shift.gate
    for start, end, jamb in ((0, left, left - JAMB), (right, shift.width, right)):
        brush.box(SOOT, start, 0, end - start, TOP)
        if not theme.stuffs[theme.ceiling].natural:
            brush.box(theme.light.colour, start, CEILING - 1.3, end - start, 0.8, 0.6)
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
    """The light that falls through the gate."""
    left, right = shift.gate
    brush = Brush(canvas)
    middle = (left + right) / 2
    reach = (right - left) / 2
    brush.glow(DAYLIGHT, middle, TOP, reach + SHAFT_SPREAD, SHAFT_LENGTH, 0.3)
    brush.box(veil(DAYLIGHT, TOP, CEILING, 0.7, 0), left, 0, right - left, CEILING)
