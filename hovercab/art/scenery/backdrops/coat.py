"""What every painter of a backdrop layer works with."""

from collections.abc import Iterator
from random import Random

import skia

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.pen import Colour, mix
from hovercab.art.scenery.brush import Brush, downward
from hovercab.loading.themes import Layer, Light

MIST_AT_FOOT = 0.7
LEFT, RIGHT, BOTTOM = -20, SCREEN_WIDTH + 20, SCREEN_HEIGHT + 20


class Coat(Brush):
    """A brush, with one layer's figures and its own dice."""

    def __init__(self, canvas: skia.Canvas, layer: Layer, light: Light, dice: Random) -> None:
        super().__init__(canvas)
        self.layer, self.light, self.dice = layer, light, dice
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
        """`count` places across the screen: uneven, but never in a heap."""
        for n in range(self.layer.count):
            yield (n + self.dice.uniform(0.15, 0.85)) * SCREEN_WIDTH / self.layer.count

    def row(self, stride: float = 1.0) -> Iterator[tuple[float, float]]:
        """Left ends and widths, about `size` each, all across the screen."""
        x = LEFT - self.dice.uniform(0, self.layer.size)
        while x < RIGHT:
            width = self.about(self.layer.size)
            yield x, width
            x += width * self.about(stride, 0.15)

    def ground(self) -> None:
        self.box(self.body, LEFT, self.layer.y - 1, RIGHT - LEFT, BOTTOM - self.layer.y)
