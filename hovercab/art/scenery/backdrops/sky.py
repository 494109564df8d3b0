"""What is in the sky."""

from __future__ import annotations

from math import cos, pi, sin
from random import Random

from msgspec.structs import replace

from hovercab.art import skia
from hovercab.art.brush import Brush, downward, fading, veil
from hovercab.art.pen import Colour, clipped, mix, radial, stroke
from hovercab.art.scenery.backdrops.layer_brush import LayerBrush
from hovercab.art.style import WHITE

LAND = "#3f8c78"
STOREY = 380  # as the camera climbs, clouds come again after so much


def sun(brush: LayerBrush) -> None:
    """A disc of radius `size`, in a halo of `accent` that reaches `height`."""
    it = brush.layer
    brush.glow(it.accent, it.x, it.y, it.height, it.height, it.strength)
    for halo in (2.1, 1.45):
        brush.disc(it.colour, it.x, it.y, it.size * halo, 0.13 * it.strength)
    brush.disc(it.colour, it.x, it.y, it.size)


def glow(brush: LayerBrush) -> None:
    """A pool of light, reaching `size` across and `height` up and down."""
    it = brush.layer
    for _ in brush.repeats():
        brush.glow(it.colour, it.x, it.y, it.size, it.height, it.strength)


def rays(brush: LayerBrush) -> None:
    """`count` shafts that fan downward from a point, `height` long."""
    it = brush.layer
    if it.y < 0:  # the point is to stay out of sight
        it = replace(it, y=it.y + brush.roof, height=it.height - brush.roof)
    paint = radial((it.x, it.y), it.height, (0, it.colour, it.strength), (1, it.colour, 0))
    for n in (n for _ in brush.repeats() for n in range(it.count)):
        start = pi * (0.08 + 0.84 * (n + brush.dice.uniform(0.15, 0.85)) / it.count)
        angles = (start, start + brush.about(0.09, 0.6))
        ends = [(it.x + it.height * cos(a), it.y + it.height * sin(a)) for a in angles]
        brush.poly(paint, (it.x, it.y), *ends)


def stars(brush: LayerBrush) -> None:
    """`count` stars above `y`. The brightest have rays."""
    it = brush.layer
    for x in brush.scattered_up(max(it.y, STOREY / 3)):
        y = brush.dice.uniform(0, it.y)
        brightness = brush.dice.random() ** 3
        colour = brush.dice.choice((it.colour, it.accent))
        brush.disc(colour, x, y, 0.35 + 0.6 * brightness, it.strength * (0.4 + 0.6 * brightness))
        if brightness > 0.85:
            brush.oval(colour, x, y, 3.5, 0.3, it.strength / 2)
            brush.oval(colour, x, y, 0.3, 3.5, it.strength / 2)


def planet(brush: LayerBrush) -> None:
    """A globe of radius `size`, with `count` clouds and coasts, and air of the colour `accent`."""
    it = brush.layer
    top, depth = it.y - it.size, min(2 * it.size, it.height)
    for reach in (0.04, 0.032, 0.025, 0.019, 0.013, 0.008, 0.004):
        brush.canvas.drawCircle(it.x, it.y, it.size, stroke(it.accent, 2 * reach * it.size, 0.07))
    brush.disc(downward(top, top + depth, it.accent, it.colour, it.colour), it.x, it.y, it.size)
    with clipped(brush.canvas, skia.Path.Circle(it.x, it.y, it.size)):
        for _ in range(it.count):
            # Each lies level with the ground below it, and is seen flatter toward the rim.
            inward = brush.dice.uniform(0.04, 0.9)
            with skia.AutoCanvasRestore(brush.canvas):
                brush.canvas.rotate(brush.dice.uniform(-34, 26), it.x, it.y)
                with brush.moved(it.x, top + inward * depth, 1, 0.5 + 2 * inward):
                    colour, alpha = brush.dice.choice(((WHITE, 0.2), (WHITE, 0.3), (LAND, 0.5)))
                    paint_wisps(brush, brush.dice, brush.about(depth / 2), colour, colour, alpha)
        night = veil(brush.light.haze, top, top + depth, 0.1, 0.85)
        brush.box(night, it.x - it.size, top, 2 * it.size, 2 * it.size)


def clouds(brush: LayerBrush) -> None:
    """`count` heaps about `size` wide, within `height` above `y`, with bellies of `accent`."""
    it = brush.layer
    for x in brush.scattered_up(STOREY):
        with brush.moved(x, brush.dice.uniform(brush.top, it.y)):
            paint_heap(brush, brush.dice, brush.about(it.size), it.colour, it.accent)


def paint_heap(brush: Brush, dice: Random, width: float, colour: Colour, belly: Colour) -> None:
    """A cloud on the origin. Its foot melts away, so that nobody tries to land on it."""
    for rise, tone, count in ((0.27, mix(colour, belly, 0.35), 9), (0.16, colour, 8)):
        heap = skia.Path()
        for n in range(count):
            along = (n + 0.5) / count
            bulk = sin(pi * along**0.85) ** 1.5 * dice.uniform(0.75, 1)
            radius = width * (0.045 + rise * bulk * 0.36)
            heap.addCircle((along - 0.5) * width, -width * (0.04 + rise * bulk * 0.62), radius)
        heap.addOval(skia.Rect(-width * 0.54, -width * 0.11, width * 0.54, 0))
        heap.addOval(skia.Rect(-width * 0.3, -width * rise * 0.7, width * 0.25, 0))
        stops = (colour, 1), (tone, 1), (tone, 1), (mix(tone, belly, 0.5), 0.9), (belly, 0)
        brush.path(fading(-width * (rise + 0.05), 0, *stops), heap)


def streaks(brush: LayerBrush) -> None:
    """`count` thin clouds about `size` long, within `height` above `y`, underlit by `accent`."""
    it = brush.layer
    for x in brush.scattered_up(STOREY * 0.7):
        with brush.moved(x, brush.dice.uniform(brush.top, it.y)):
            paint_wisps(brush, brush.dice, brush.about(it.size), it.colour, it.accent, it.strength)


def paint_wisps(
    brush: Brush, dice: Random, length: float, colour: Colour, belly: Colour, alpha: float = 1.0
) -> None:
    """A few strands that lie on one another, over the origin."""
    strands = skia.Path()
    for tier in range(4):
        middle, reach = dice.uniform(-0.28, 0.28) * length, length / (2 + tier * 0.8)
        level, thickness = -tier * length / 52, length / 20
        strands.moveTo(middle - reach, level)
        strands.quadTo(middle - reach / 3, level - thickness, middle + reach, level)
        strands.quadTo(middle, level + thickness / 3, middle - reach, level)
    stops = (colour, alpha * 0.3), (colour, alpha * 0.9), (belly, alpha)
    brush.path(fading(-length / 11, 0, *stops), strands)


def overcast(brush: LayerBrush) -> None:
    """A bank of cloud that hangs down to `y` in billows of `size`, lit from below by `accent`."""
    it, phase = brush.layer, brush.dice.uniform(0, 2 * pi)
    lit = mix(it.colour, it.accent, 0.3)
    for lift, colour in ((0, lit), (0.45, mix(it.colour, lit, 0.45))):
        bank = skia.Path()
        for x, width in brush.row(0.42):
            swell = sin(x / 90 + phase) + 0.5 * sin(x / 37 + 2 * phase)
            y = it.y + it.height * 0.16 * swell - lift * it.size
            radius = width * brush.dice.choice((0.28, 0.4, 0.58))
            bank.addOval(skia.Rect(x - radius, y - radius * 1.3, x + radius, y + radius * 0.3))
            half = it.size * 0.4
            bank.addRect(skia.Rect(x - half, brush.roof, x + half, y - it.size * 0.2))
        top, foot = it.y - it.height * 0.6, it.y + it.height * 0.2
        brush.path(fading(top, foot, (it.colour, 1), (colour, it.strength)), bank)
