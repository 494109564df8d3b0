"""The scenery's shapes in a line of code each, so that a painter reads like a list of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import TypeAlias, TypeVar

from components.shapes import Point
from hovercab.art import skia
from hovercab.art.pen import BLACK, Colour, fill, gradient, polygon, radial, stroke
from hovercab.heap import shift_cache

Ink: TypeAlias = "Colour | skia.Paint"
Painter = TypeVar("Painter", bound=Callable[..., object])

LAMPLIGHT = "#ffd98c"
MOST_SMOOTHED_CORNERS = 100

# On the processor, skia stretches a small picture many times faster than it works out a gradient.
_SHADES = 128


class Brush:
    """Paints on a canvas. Every plain colour passes through `tone`, which is the light's work."""

    def __init__(self, canvas: skia.Canvas, tone: Callable[[Colour], Colour] = str) -> None:
        self.canvas = canvas
        self.tone = tone

    def box(self, ink: Ink, x: float, y: float, w: float, h: float, alpha: float = 1.0) -> None:
        self.canvas.drawRect(skia.Rect(x, y, x + w, y + h), self._paint(ink, alpha))

    def pill(self, ink: Ink, x: float, y: float, w: float, h: float, alpha: float = 1.0) -> None:
        """A box with round ends."""
        r = min(w, h) / 2
        self.canvas.drawRoundRect(skia.Rect(x, y, x + w, y + h), r, r, self._paint(ink, alpha))

    def disc(self, ink: Ink, x: float, y: float, radius: float, alpha: float = 1.0) -> None:
        self.oval(ink, x, y, radius, radius, alpha)

    def oval(self, ink: Ink, x: float, y: float, rx: float, ry: float, alpha: float = 1.0) -> None:
        self.canvas.drawOval(skia.Rect(x - rx, y - ry, x + rx, y + ry), self._paint(ink, alpha))

    def poly(self, ink: Ink, *corners: Point, alpha: float = 1.0) -> None:
        self.path(ink, polygon(corners), alpha)

    def path(self, ink: Ink, path: skia.Path, alpha: float = 1.0) -> None:
        self.canvas.drawPath(path, self._paint(ink, alpha))

    def flat(self, colour: Colour, path: skia.Path) -> None:
        """Any path, quickly: smoothing the edges of a great tangle would take seconds."""
        paint = fill(colour)
        paint.setAntiAlias(path.countPoints() <= MOST_SMOOTHED_CORNERS)
        self.canvas.drawPath(path, paint)

    def line(self, colour: Colour, width: float, *points: Point, alpha: float = 1.0) -> None:
        path = skia.Path().addPoly(list(points), False)
        self.outline(colour, width, path, alpha)

    def outline(self, colour: Colour, width: float, path: skia.Path, alpha: float = 1.0) -> None:
        self.canvas.drawPath(path, stroke(self.tone(colour), width, alpha))

    def ring(self, colour: Colour, width: float, x: float, y: float, radius: float) -> None:
        self.canvas.drawCircle(x, y, radius, stroke(self.tone(colour), width))

    def glow(self, colour: Colour, x: float, y: float, rx: float, ry: float, alpha: float) -> None:
        """A light that thins out toward an oval's edge. It costs far less than a blur."""
        area = skia.Rect(x - rx, y - ry, x + rx, y + ry)
        self.canvas.drawImageRect(_halo(colour, alpha), area, _smoothly())

    @property
    def shining(self) -> Brush:
        """The brush for what gives light of its own."""
        return Brush(self.canvas)

    @contextmanager
    def moved(self, x: float, y: float, across: float = 1.0, down: float = 1.0) -> Iterator[None]:
        """Put the origin on a point, and stretch about it."""
        with skia.AutoCanvasRestore(self.canvas):
            self.canvas.translate(x, y)
            self.canvas.scale(across, down)
            yield

    def _paint(self, ink: Ink, alpha: float) -> skia.Paint:
        return _kept_fill(self.tone(ink), alpha) if isinstance(ink, str) else ink


_kept_fill = shift_cache(1024)(fill)


@cache
def _smoothly() -> skia.SamplingOptions:
    return skia.SamplingOptions(skia.FilterMode.kLinear)


def downward(top: float, bottom: float, *colours: Colour) -> skia.Paint:
    """Colours, evenly spread from one height to another."""
    return fading(top, bottom, *((colour, 1.0) for colour in colours))


def veil(colour: Colour, top: float, bottom: float, above: float, below: float) -> skia.Paint:
    """One colour, whose alpha goes from `above` to `below`."""
    return fading(top, bottom, (colour, above), (colour, below))


def fading(top: float, bottom: float, *stops: tuple[Colour, float]) -> skia.Paint:
    """Colours with their alphas, evenly spread from one height to another."""
    stretch = skia.Matrix.Translate(0, top).preScale(1, max(bottom - top, 0.1) / _SHADES)
    paint, clamp = fill(BLACK), skia.TileMode.kClamp
    paint.setShader(_ramp(stops).makeShader(clamp, clamp, _smoothly(), stretch))
    return paint


@shift_cache(256)
def _ramp(stops: tuple[tuple[Colour, float], ...]) -> skia.Image:
    stops *= 2 if len(stops) == 1 else 1  # a sky may be of one colour
    surface, last = skia.Surface(1, _SHADES), len(stops) - 1
    spread = ((n / last, colour, alpha) for n, (colour, alpha) in enumerate(stops))
    surface.getCanvas().drawPaint(gradient((0, 0.5), (0, _SHADES - 0.5), *spread))
    return surface.makeImageSnapshot()


@shift_cache(16)
def _halo(colour: Colour, alpha: float) -> skia.Image:
    surface, middle = skia.Surface(_SHADES, _SHADES), _SHADES / 2
    stops = ((n / 4, colour, alpha * part) for n, part in enumerate((1, 0.6, 0.28, 0.08, 0)))
    surface.getCanvas().drawPaint(radial((middle, middle), middle, *stops))
    return surface.makeImageSnapshot()


def by_name(*painters: Painter) -> dict[str, Painter]:
    """The content's files call a painter by the name of its function."""
    return {painter.__name__: painter for painter in painters}


def spaced(start: float, end: float, step: float) -> Iterator[float]:
    """Like `range`, for any numbers."""
    while start < end:
        yield start
        start += step


def smooth(points: Sequence[Point]) -> skia.Path:
    """A curve from the first point to the last, which rounds off those between."""
    path = skia.Path().moveTo(*points[0])
    for (x, y), (next_x, next_y) in pairwise(points[1:]):
        path.quadTo(x, y, (x + next_x) / 2, (y + next_y) / 2)
    return path.lineTo(*points[-1])


def sagging(start: Point, end: Point, sag: float, count: int) -> list[Point]:
    """The ends of a slack rope, and `count` points evenly between them."""
    (x1, y1), (x2, y2) = start, end
    parts = (n / (count + 1) for n in range(count + 2))
    return [(x1 + (x2 - x1) * u, y1 + (y2 - y1) * u + 4 * sag * u * (1 - u)) for u in parts]
