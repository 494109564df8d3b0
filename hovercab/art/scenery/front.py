"""All that stands still before the backdrop, in the order of painting."""

from __future__ import annotations

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Stages
from hovercab.art.scenery import sea
from hovercab.art.scenery.ceiling import paint_way_out
from hovercab.art.scenery.heap import heap_stages, paint_glows, paint_plainly
from hovercab.art.scenery.plan import Part, Plan, Rigged
from hovercab.art.scenery.signs import Chain, paint_chain
from hovercab.art.scenery.tracks import paint_lane, paint_track
from hovercab.loading.looks.themes import Lighting
from hovercab.loading.shifts.description import Mover, Pad, Shift


class Front:
    """The scenery before the backdrop, as a picture in tiles: any part can be painted alone."""

    def __init__(self, shift: Shift, high_contrast: bool = False) -> None:
        self._shift = shift
        self._plan = Plan(shift)
        self._rimmed = high_contrast

    def stages(self, canvas: skia.Canvas, edges: Edges) -> Stages:
        part = self._plan.within(edges)
        return front_stages(canvas, self._shift, part, rimmed=self._rimmed, tiled=True)

    def sketch(self, canvas: skia.Canvas, edges: Edges) -> None:
        """What a craft can hit, and no more."""
        shift = self._shift
        for piece in self._plan.within(edges).heap:
            paint_plainly(canvas, piece, shift.theme)
        if shift.sea is not None:
            sea.paint_depths(canvas, shift, shift.sea, shift.theme.water)

    def likeness(self, edges: Edges) -> object:
        """If it is the same after an edit, then so is this part of the picture."""
        it = self._shift
        everywhere = it.theme, it.width, it.height, it.sea, it.gate, self._rimmed
        return everywhere, self._plan.within(edges).likeness()


def front_stages(
    canvas: skia.Canvas, shift: Shift, part: Part, *, rimmed: bool, tiled: bool = False
) -> Stages:
    theme = shift.theme
    paint_way_out(canvas, shift)
    if shift.sea is not None:
        sea.paint_depths(canvas, shift, shift.sea, theme.water)
    for rigged in part.rigging:
        yield
        _paint_rigging(canvas, rigged, theme.light)
    yield from heap_stages(canvas, shift, part.heap, rimmed=rimmed, tiled=tiled)
    if shift.sea is not None:
        sea.paint_surface(canvas, shift, shift.sea, theme.water)
    paint_glows(canvas, part.heap, theme.light)


def _paint_rigging(canvas: skia.Canvas, rigged: Rigged, light: Lighting) -> None:
    match rigged:
        case Pad() if rigged.motion:
            middle = rigged.x + rigged.width / 2
            paint_track(canvas, middle, rigged.y, rigged.y + rigged.motion.dy, light)
        case Mover():
            paint_lane(canvas, rigged, light)
        case Chain():
            paint_chain(canvas, rigged, light)
