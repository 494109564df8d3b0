"""All that stands still on one screen, painted once."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from time import perf_counter

from components.shapes import Point
from components.units import DECK_THICKNESS, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.pen import Rgba, Stages, fill, pixels_of
from hovercab.art.scenery.backdrops.layers import VEIL, backdrop_stages
from hovercab.art.scenery.backdrops.planes import Plane, planes_of
from hovercab.art.scenery.front import Front, front_stages
from hovercab.art.scenery.pieces import piece
from hovercab.art.scenery.plan import all_of
from hovercab.art.sprite import Sprite
from hovercab.art.sprites import crafts, places
from hovercab.art.subject import Subject
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.solids import all_spawns

START_DOWN = 0.6  # the share of its height at which a picture of a large field has the first pad


class Easel:
    """A still in the making. It can be painted a little at a time, between frames."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self._surface = _surface(*subject.size)
        self._stages = _whole_field(self._surface.getCanvas(), subject.shift, subject.high_contrast)

    def paint_for(self, seconds: float) -> bool:
        """Say whether it is finished."""
        end = perf_counter() + seconds
        return all(perf_counter() < end for _ in self._stages)

    def finished(self) -> Rgba:
        """The whole field as opaque RGBA pixels, top row first."""
        self.paint_for(inf)
        return pixels_of(self._surface)


def paint_still(shift: Shift, width: int, height: int) -> Rgba:
    """A picture to know a shift by, with its pads and what it spawns. Of a large one, its start."""
    surface = _surface(width, height)
    x, y = _first_corner(shift)
    canvas = surface.getCanvas()
    list(_one_screen(canvas, shift, x, y) if shift.scrolls else _whole_field(canvas, shift))
    for sprite, left, top in _things(shift):
        canvas.drawPicture(sprite.picture, skia.Matrix.Translate(left - x, top - y))
    return pixels_of(surface)


def _surface(width: int, height: int) -> skia.Surface:
    surface = skia.Surface(width, height)
    surface.getCanvas().scale(width / SCREEN_WIDTH, height / SCREEN_HEIGHT)
    return surface


def _whole_field(canvas: skia.Canvas, shift: Shift, high_contrast: bool = False) -> Stages:
    yield from backdrop_stages(canvas, shift.theme, seed=shift.name)
    if high_contrast:
        canvas.drawPaint(fill(*VEIL))
    yield from front_stages(canvas, shift, all_of(shift), rimmed=high_contrast)


def _first_corner(shift: Shift) -> Point:
    pad = shift.pad(shift.start)
    x, y = pad.x + (pad.width - SCREEN_WIDTH) / 2, pad.y - START_DOWN * SCREEN_HEIGHT
    return min(max(x, 0), shift.width - SCREEN_WIDTH), min(max(y, 0), shift.height - SCREEN_HEIGHT)


def _one_screen(canvas: skia.Canvas, shift: Shift, x: float, y: float) -> Stages:
    sheets: list[tuple[Plane | Front, Point]] = [(it, it.corner(x, y)) for it in planes_of(shift)]
    for art, (left, top) in (*sheets, (Front(shift), (x, y))):
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(-left, -top)
            yield from art.stages(canvas, (left, top, left + SCREEN_WIDTH, top + SCREEN_HEIGHT))


def _things(shift: Shift) -> Iterator[tuple[Sprite, float, float]]:
    """Where they are put: scenery, what is only to look at, what is solid, and then decks."""
    for prop in shift.props:
        if not prop.hidden:
            yield piece(prop, (0, 0), shift.theme), 0, 0
    shaped = [
        it
        for it in all_spawns(shift)
        if it.blueprint.shapes and not (it.hidden or it.blueprint.named_with("arrives"))
    ]
    for solid, picture in ((False, crafts.decor), (True, crafts.hull)):
        for it in shaped:
            if any(shape.solid for shape in it.blueprint.shapes) == solid:
                yield picture(it.blueprint.shapes, shift.theme), it.x, it.y
    for pad in (pad for pad in shift.pads if not pad.hidden):
        deck = places.deck(pad.width, DECK_THICKNESS, pad.stock is not None, pad.motion is not None)
        yield deck, pad.x, pad.y
