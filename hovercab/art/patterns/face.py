"""One solid shape, as a pattern sees it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import floor
from random import Random

from hovercab.art import skia
from hovercab.art.brush import Brush, spaced
from hovercab.art.pen import Colour, mix, multiply
from hovercab.loading.looks.themes import Lighting

LARGEST_PATTERN = 1000  # units in view at once; past this the grain is too fine to see
USUAL_REACH = 12  # of what is painted at a speck


class Face(Brush):
    """A brush that is clipped to one shape. Patterns cover only `seen`, so size costs nothing."""

    def __init__(
        self, canvas: skia.Canvas, path: skia.Path, colour: Colour, light: Lighting
    ) -> None:
        super().__init__(canvas)
        self.shape, self.light = path, light
        bounds = path.getBounds()
        self.left, self.top, self.right, self.bottom = bounds
        self.width, self.height = float(bounds.width()), float(bounds.height())
        self.seen = self.whole = canvas.getLocalClipBounds()  # in a `Patch`, these differ
        self.dice = Random(f"{self.left:.0f} {self.top:.0f}")
        self.colour = colour
        self.pale = mix(colour, light.colour, 0.45)
        self.dark = mix(colour, light.shade, 0.6)

    def reseed(self, *cell: int) -> None:
        """For a pattern with cells of its own. Painted in one piece, a shape has no need of it."""

    @property
    def shows_grain(self) -> bool:
        return bool(max(self.seen.width(), self.seen.height()) <= LARGEST_PATTERN)

    def lit(self, colour: Colour) -> Colour:
        """Another colour, in this light."""
        return multiply(colour, self.light.tint)

    @property
    def is_box(self) -> bool:
        return bool(self.shape.isRect())

    @property
    def is_roof(self) -> bool:
        """Low, wide, and clearly narrower at the top than below."""
        return (
            self.height < min(self.width, 60)
            and self.width < 160
            and not self.shape.isOval()
            and self._breadth(0.1) < 0.9 * self._breadth(0.75)
        )

    @cached_property
    def is_slender(self) -> bool:
        """Nowhere much thicker than a beam."""
        whole = self._region_in(self.whole)
        core = skia.Region(whole)
        for dx, dy in ((4, 3), (-4, 3)):
            beside = skia.Region(whole)
            beside.translate(dx, dy)
            core.op(beside, skia.Region.kIntersect_Op)
        return bool(core.isEmpty())

    def _breadth(self, down: float) -> int:
        """How many twentieths of its width it fills, at a share of its height."""
        xs = (self.left + self.width * (n + 0.5) / 20 for n in range(20))
        return sum(self.shape.contains(x, self.top + self.height * down) for x in xs)

    def holds(self, x: float, y: float, w: float, h: float) -> bool:
        return all(self.shape.contains(cx, cy) for cx in (x, x + w) for cy in (y, y + h))

    def touches(self, x: float, y: float, w: float, h: float) -> bool:
        """Whether anything that is painted in a box could show."""
        return bool(self._region.intersects(skia.Rect(x, y, x + w, y + h).roundOut()))

    @cached_property
    def _region(self) -> skia.Region:
        return self._region_in(self.seen)

    def _region_in(self, area: skia.Rect) -> skia.Region:
        region = skia.Region()
        region.setPath(self.shape, skia.Region(area.roundOut()))
        return region

    def columns(self, pitch: float, offset: float = 0.0) -> Iterator[float]:
        """The left ends of the visible columns, counted from the shape's left."""
        return _steps(self.left + offset, self.seen.left(), self.seen.right(), pitch)

    def runs(self, pitch: float) -> Iterator[Iterator[float]]:
        """The columns, in runs within which each may depend on the one before."""
        yield self.columns(pitch)

    def rows(self, pitch: float, offset: float = 0.0) -> Iterator[float]:
        return _steps(self.top + offset, self.seen.top(), self.seen.bottom(), pitch)

    def bond(self, w: float, h: float) -> Iterator[tuple[float, float]]:
        """The corners of the visible cells, with every other row shifted as bricks are."""
        for y in self.rows(h):
            for x in self.columns(w, round((y - self.top) / h) % 2 * w / 2):
                yield x, y

    def specks(self, area_each: float, reach: float = USUAL_REACH) -> Iterator[tuple[float, float]]:
        """Random points, one for so much of the visible area. Paint no further than `reach`."""
        left, top, right, bottom = self.seen
        for _ in range(int((right - left) * (bottom - top) / area_each)):
            x, y = self.dice.uniform(left, right), self.dice.uniform(top, bottom)
            if self._region.contains(int(x), int(y)):
                yield x, y

    def band(self, colour: Colour, y: float, height: float, alpha: float = 1.0) -> None:
        self.box(colour, self.seen.left(), y, self.seen.width(), height, alpha)

    def stripe(self, colour: Colour, x: float, width: float, alpha: float = 1.0) -> None:
        self.box(colour, x, self.seen.top(), width, self.seen.height(), alpha)

    def mottle(self, x: float, y: float, w: float, h: float, alpha: float) -> None:
        """Make a patch a little paler or darker, or leave it."""
        if colour := self.dice.choice((self.pale, self.dark, None)):
            self.box(colour, x, y, w, h, alpha * self.dice.choice((0.5, 1)))

    def edge(self, colour: Colour, dx: float, dy: float, alpha: float = 1.0) -> None:
        """Paint what the shape would uncover if it moved by so much."""
        rest = skia.Path(self.shape)
        rest.offset(dx, dy)
        rest.toggleInverseFillType()
        self.path(colour, rest, alpha)


def even_pitch(length: float, wanted: float) -> float:
    """The pitch nearest the wanted one that fits a length evenly, if one fits at all."""
    return length / round(length / wanted) if length > wanted else wanted


def _steps(origin: float, start: float, end: float, pitch: float) -> Iterator[float]:
    return spaced(origin + floor((start - origin) / pitch) * pitch, end, pitch)
