"""All of a shift of one screen that stands still, painted once."""

from math import inf
from time import perf_counter
from typing import NamedTuple

import skia

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.pen import Rgba, Stages, fill, pixels_of
from hovercab.art.scenery.backdrops.layers import VEIL, backdrop_stages
from hovercab.art.scenery.backdrops.planes import Plane, planes_of
from hovercab.art.scenery.front import Front, front_stages
from hovercab.art.scenery.plan import all_of
from hovercab.loading.shifts.description import Shift

START_IN_VIEW = 0.5, 0.7  # where a picture of a large field has the first pad, in shares


class Subject(NamedTuple):
    shift: Shift
    size: tuple[int, int]  # of the screen, in pixels
    high_contrast: bool = False


class Easel:
    """A still in the making. It can be painted a little at a time, between frames."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self._surface = subject, skia.Surface(*subject.size)
        canvas, (width, height) = self._surface.getCanvas(), subject.size
        canvas.scale(width / SCREEN_WIDTH, height / SCREEN_HEIGHT)
        self._stages = (_of_the_start if subject.shift.scrolls else _of_all)(canvas, subject)

    def paint_for(self, seconds: float) -> None:
        end = perf_counter() + seconds
        for _ in self._stages:
            if perf_counter() >= end:
                return

    def finished(self) -> Rgba:
        """Opaque RGBA pixels, top row first."""
        self.paint_for(inf)
        return pixels_of(self._surface)


def paint_still(shift: Shift, width: int, height: int) -> Rgba:
    """Of a large field, the screen in which it starts."""
    return Easel(Subject(shift, (width, height))).finished()


def _of_all(canvas: skia.Canvas, subject: Subject) -> Stages:
    shift = subject.shift
    yield from backdrop_stages(canvas, shift.theme, seed=shift.name)
    if subject.high_contrast:
        canvas.drawPaint(fill(*VEIL))
    yield from front_stages(canvas, shift, all_of(shift), subject.high_contrast)


def _of_the_start(canvas: skia.Canvas, subject: Subject) -> Stages:
    shift, pad = subject.shift, subject.shift.pad(subject.shift.start)
    x, y = (
        pad.x + pad.width / 2 - START_IN_VIEW[0] * SCREEN_WIDTH,
        pad.y - START_IN_VIEW[1] * SCREEN_HEIGHT,
    )
    x, y = min(max(x, 0), shift.width - SCREEN_WIDTH), min(max(y, 0), shift.height - SCREEN_HEIGHT)
    for plane in planes_of(shift):
        yield from _screenful(canvas, plane, *plane.corner(x, y))
    yield from _screenful(canvas, Front(shift), x, y)


def _screenful(canvas: skia.Canvas, art: Plane | Front, x: float, y: float) -> Stages:
    with skia.AutoCanvasRestore(canvas):
        canvas.translate(-x, -y)
        yield from art.stages(canvas, (x, y, x + SCREEN_WIDTH, y + SCREEN_HEIGHT))
