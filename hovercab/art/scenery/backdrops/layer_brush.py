"""What every painter of a backdrop layer works with."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from random import Random

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.brush import Brush, downward
from hovercab.art.pen import Colour, mix
from hovercab.loading.looks.themes import Layer, Lighting

MIST_AT_FOOT = 0.7
MARGIN = 20
BOTTOM = SCREEN_HEIGHT + MARGIN
REPEAT = 960  # in a wide backdrop, what stands at one `x` comes again after so much


class LayerBrush(Brush):
    """A brush, with one layer's figures and its own dice.

    In a large field, it reaches `beyond` the screen: so far to each side, and so far up.
    """

    def __init__(
        self, canvas: skia.Canvas, layer: Layer, light: Lighting, dice: Random, beyond: Point
    ) -> None:
        super().__init__(canvas)
        self.aside, self.roof = beyond[0], -beyond[1]
        self.left, self.right = -MARGIN - self.aside, SCREEN_WIDTH + MARGIN + self.aside
        self.width = self.right - self.left
        self.layer = layer
        self.light = light
        self.dice = dice
        self.top = layer.y - layer.height
        self.body = self.misty(layer.colour)
        self.sunny = self.misty(mix(layer.colour, layer.accent, 0.22))
        self.sunward = -1 if light.from_left else 1

    def misty(self, colour: Colour) -> skia.Paint:
        """A colour that sinks into the haze toward the layer's foot."""
        return downward(self.top, self.layer.y, colour, mix(colour, self.light.haze, MIST_AT_FOOT))

    def about(self, value: float, spread: float = 0.35) -> float:
        return value * self.dice.uniform(1 - spread, 1 + spread)

    def scattered(self) -> Iterator[float]:
        """`count` places across each screen: uneven, but never in a heap."""
        more = ceil(self.layer.count * self.aside / SCREEN_WIDTH)
        for n in range(-more, self.layer.count + more):
            yield (n + self.dice.uniform(0.15, 0.85)) * SCREEN_WIDTH / self.layer.count

    def scattered_up(self, pitch: float) -> Iterator[float]:
        """The same in each storey."""
        for _ in self.storeys(pitch):
            yield from self.scattered()

    def repeats(self) -> Iterator[None]:
        """Once for each time that the layer's `x` comes round, with the origin moved there."""
        more = ceil((self.aside - (REPEAT - SCREEN_WIDTH) / 2) / REPEAT)
        for n in range(-more, more + 1):
            with self.moved(n * REPEAT, 0):
                yield

    def storeys(self, pitch: float) -> Iterator[None]:
        """Once, and then again higher up for as long as that can be seen."""
        for n in range(1 + ceil(-self.roof / pitch)):
            with self.moved(0, -n * pitch):
                yield

    def row(self, stride: float = 1.0) -> Iterator[tuple[float, float]]:
        """Left ends and widths, about `size` each, all across the screen."""
        x = self.left - self.dice.uniform(0, self.layer.size)
        while x < self.right:
            width = self.about(self.layer.size)
            yield x, width
            x += width * self.about(stride, 0.15)

    def ground(self) -> None:
        self.box(self.body, self.left, self.layer.y - 1, self.width, BOTTOM - self.layer.y)
