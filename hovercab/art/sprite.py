"""A vector picture that is drawn once, and can be baked at any resolution."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from math import ceil, floor, sqrt
from typing import Concatenate, ParamSpec, cast
from weakref import WeakValueDictionary

from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import Rgba, pixels_of
from hovercab.heap import shift_cache

P = ParamSpec("P")

MOST_PIXELS = 3_000_000  # a larger picture is baked less sharp
LARGEST = 4000, 2000
REMEMBERED = 2048  # sprites, of all painters together. A busy frame has a few hundred.
ROOM = -8000, -8000, 8000, 8000  # around its origin

_living: WeakValueDictionary[object, Sprite] = WeakValueDictionary()


class Sprite:
    """A vector picture. Its origin is the point that it is placed by, and turns about."""

    name = ""  # of its painter
    arguments: tuple[object, ...] = ()  # that the painter was given

    def __init__(self, picture: skia.Picture, edges: Edges) -> None:
        self.picture, self.edges = picture, edges

    @property
    def width(self) -> float:
        return self.edges[2] - self.edges[0]

    @property
    def height(self) -> float:
        return self.edges[3] - self.edges[1]

    def bake(self, scale: float) -> tuple[Rgba, Edges]:
        """Pixels at so many to a unit, with a clear border, and the edges that they cover."""
        width, height = max(self.width, 1), max(self.height, 1)
        scale = min(
            scale, sqrt(MOST_PIXELS / (width * height)), LARGEST[0] / width, LARGEST[1] / height
        )
        left, top = (floor(edge * scale) - 1 for edge in self.edges[:2])
        right, bottom = (ceil(edge * scale) + 1 for edge in self.edges[2:])
        surface = skia.Surface(right - left, bottom - top)
        canvas = surface.getCanvas()
        canvas.clipRect(skia.Rect(1, 1, right - left - 1, bottom - top - 1))
        canvas.translate(-left, -top)
        canvas.scale(scale, scale)
        canvas.drawPicture(self.picture)
        return pixels_of(surface), (left / scale, top / scale, right / scale, bottom / scale)


class _Unpainted(Sprite):
    """A sprite that is painted when its picture or size is needed. The picture lasts a shift."""

    def __init__(self, name: str, paint: partial[Sprite]) -> None:
        self.name, self.arguments, self._paint = name, paint.args, paint

    def __getattr__(self, name: str) -> object:
        if name not in ("picture", "edges"):
            raise AttributeError(name)
        painted = _painted(self._paint)
        self.edges = painted.edges
        return getattr(painted, name)


@shift_cache(REMEMBERED)
def _painted(paint: partial[Sprite]) -> Sprite:
    return paint()


def sprite(paint: Callable[Concatenate[skia.Canvas, P], Edges]) -> Callable[P, Sprite]:
    """Make a painter, which returns the edges of what it drew, into a maker of sprites.

    The same arguments give the same sprite, so it is cheap to ask for one in every frame.
    """
    return cast("Callable[P, Sprite]", partial(remembered, uncached_sprite(paint)))


@shift_cache(REMEMBERED)
def remembered(make: Callable[..., Sprite], /, *args: object, **kwargs: object) -> Sprite:
    """Past its shift, only while something holds it, such as the atlas."""
    new = _Unpainted(make.__name__, partial(make, *args, **kwargs))
    return _living.setdefault((make, args, *kwargs.items()), new)


def uncached_sprite(paint: Callable[Concatenate[skia.Canvas, P], Edges]) -> Callable[P, Sprite]:
    """For a picture that is too large to keep, or whose arguments are."""

    @wraps(paint)
    def record(*args: P.args, **kwargs: P.kwargs) -> Sprite:
        recorder = skia.PictureRecorder()
        edges = paint(recorder.beginRecording(skia.Rect(*ROOM)), *args, **kwargs)
        return Sprite(recorder.finishRecordingAsPicture(), edges)

    return record
