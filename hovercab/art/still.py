"""All of a shift that stands still, painted once."""

from math import inf
from time import perf_counter
from typing import NamedTuple

import skia

from hovercab.art.pen import Rgba, Stages, fill, pixels_of
from hovercab.art.scenery import sea
from hovercab.art.scenery.backdrops.layers import backdrop_stages
from hovercab.art.scenery.ceiling import paint_way_out
from hovercab.art.scenery.foreground import foreground_stages, paint_glows
from hovercab.art.scenery.signs import paint_chains
from hovercab.art.scenery.tracks import paint_lane, paint_track
from hovercab.loading.shifts.description import Shift, Sign
from hovercab.loading.themes import Theme

VEIL = "#04050c", 0.84  # over the backdrop, in high contrast


class Subject(NamedTuple):
    shift: Shift
    size: tuple[int, int]  # in pixels
    high_contrast: bool = False


class Easel:
    """A still in the making. It can be painted a little at a time, between frames."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self._surface = subject, skia.Surface(*subject.size)
        self._stages = _stages(self._surface.getCanvas(), subject)

    def paint_for(self, seconds: float) -> None:
        end = perf_counter() + seconds
        for _ in self._stages:
            if perf_counter() >= end:
                return

    def finished(self) -> Rgba:
        """The whole field as opaque RGBA pixels, top row first."""
        self.paint_for(inf)
        return pixels_of(self._surface)


def paint_still(shift: Shift, width: int, height: int) -> Rgba:
    return Easel(Subject(shift, (width, height))).finished()


def _stages(canvas: skia.Canvas, subject: Subject) -> Stages:
    shift, (width, height), high_contrast = subject
    theme = shift.theme
    canvas.scale(width / shift.width, height / shift.height)
    yield from backdrop_stages(canvas, theme, seed=shift.name)
    if high_contrast:
        canvas.drawPaint(fill(*VEIL))
    paint_way_out(canvas, shift)
    if shift.sea is not None:
        sea.paint_depths(canvas, shift, shift.sea, theme.water)
    _paint_rigging(canvas, shift, theme)
    yield from foreground_stages(canvas, shift, theme, rimmed=high_contrast)
    if shift.sea is not None:
        sea.paint_surface(canvas, shift, shift.sea, theme.water)
    paint_glows(canvas, shift, theme.light)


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
