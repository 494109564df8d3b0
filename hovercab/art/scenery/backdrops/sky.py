"""What is in the sky."""

from math import cos, pi, sin

import skia

from components.units import SCREEN_WIDTH
from hovercab.art.pen import argb, clipped, mix, stroke
from hovercab.art.scenery.backdrops.coat import LEFT, RIGHT, Coat
from hovercab.art.scenery.brush import WHITE, downward, veil


def sun(coat: Coat) -> None:
    """A disc of radius `size`, in a halo of `accent` that reaches `height`."""
    it = coat.layer
    coat.glow(it.accent, it.x, it.y, it.height, it.height, it.strength)
    for halo in (2.1, 1.45):
        coat.disc(it.colour, it.x, it.y, it.size * halo, 0.13 * it.strength)
    coat.disc(it.colour, it.x, it.y, it.size)


def glow(coat: Coat) -> None:
    """A pool of light, reaching `size` across and `height` up and down."""
    it = coat.layer
    coat.glow(it.colour, it.x, it.y, it.size, it.height, it.strength)


def rays(coat: Coat) -> None:
    """`count` shafts that fan downward from a point, `height` long."""
    it = coat.layer
    paint = skia.Paint()
    paint.setAntiAlias(True)
    fading = [argb(it.colour, it.strength), argb(it.colour, 0)]
    paint.setShader(skia.GradientShader.MakeRadial((it.x, it.y), it.height, fading))
    for x in coat.scattered():
        start = pi * (0.08 + 0.84 * x / SCREEN_WIDTH)
        angles = (start, start + coat.about(0.09, 0.6))
        ends = [(it.x + it.height * cos(a), it.y + it.height * sin(a)) for a in angles]
        coat.poly(paint, (it.x, it.y), *ends)


def stars(coat: Coat) -> None:
    """`count` stars above `y`. The brightest twinkle."""
    it = coat.layer
    for x in coat.scattered():
        y, brightness = coat.dice.uniform(0, it.y), coat.dice.random() ** 3
        colour = coat.dice.choice((it.colour, it.accent))
        coat.disc(colour, x, y, 0.35 + 0.6 * brightness, it.strength * (0.4 + 0.6 * brightness))
        if brightness > 0.85:
            coat.oval(colour, x, y, 3.5, 0.3, it.strength / 2)
            coat.oval(colour, x, y, 0.3, 3.5, it.strength / 2)


def planet(coat: Coat) -> None:
    """A globe of radius `size`, with `count` bands of cloud, and air of the colour `accent`."""
    it = coat.layer
    top, depth = it.y - it.size, min(2 * it.size, it.height)
    for reach in (0.04, 0.026, 0.014, 0.006):
        coat.canvas.drawCircle(it.x, it.y, it.size, stroke(it.accent, 2 * reach * it.size, 0.12))
    coat.disc(downward(top, top + depth, it.accent, it.colour, it.colour), it.x, it.y, it.size)
    with clipped(coat.canvas, skia.Path.Circle(it.x, it.y, it.size)):
        for _ in range(it.count):
            radius = it.size - coat.dice.uniform(0.03, 1) * min(depth, it.size)
            around = skia.Rect(it.x - radius, it.y - radius, it.x + radius, it.y + radius)
            arc = skia.Path().addArc(around, coat.dice.uniform(-135, -55), coat.about(6, 0.7))
            coat.outline(WHITE, coat.about(depth / 28, 0.7), arc, 0.13)
        night = veil(coat.light.haze, top, top + depth, 0.1, 0.85)
        coat.box(night, it.x - it.size, top, 2 * it.size, 2 * it.size)


def clouds(coat: Coat) -> None:
    """`count` heaps about `size` wide, within `height` above `y`, with bellies of `accent`."""
    it = coat.layer
    for x in coat.scattered():
        width, base = coat.about(it.size), coat.dice.uniform(coat.top, it.y)
        puffs = [
            (x + along * width, base - rise * width * 0.75, coat.about(rise * width, 0.2))
            for along, rise in zip(_PUFF_PLACES, _PUFF_RISES, strict=True)
        ]
        belly = downward(base - width * 0.3, base, mix(it.colour, it.accent, 0.5), it.accent)
        crown = downward(base - width * 0.2, base, it.colour, mix(it.colour, it.accent, 0.8))
        with clipped(coat.canvas, skia.Path.Rect(skia.Rect(x - width, 0, x + width, base))):
            for puff_x, puff_y, radius in puffs:
                coat.disc(belly, puff_x, puff_y + radius * 0.3, radius * 1.05)
            for puff_x, puff_y, radius in puffs:
                coat.disc(crown, puff_x + coat.sunward * radius * 0.2, puff_y, radius * 0.85)
        coat.pill(belly, x - width * 0.62, base - width * 0.04, width * 1.24, width * 0.045)


_PUFF_PLACES = (-0.43, -0.29, -0.1, 0.1, 0.28, 0.42)
_PUFF_RISES = (0.07, 0.12, 0.19, 0.15, 0.11, 0.06)


def streaks(coat: Coat) -> None:
    """`count` thin clouds about `size` long, within `height` above `y`, underlit by `accent`."""
    it = coat.layer
    for x in coat.scattered():
        y, length = coat.dice.uniform(coat.top, it.y), coat.about(it.size)
        for tier in range(3):
            middle, reach = x + coat.dice.uniform(-0.3, 0.3) * length, length / (2 + tier)
            level, thickness = y - tier * length / 30, length / 16
            wisp = skia.Path().moveTo(middle - reach, level)
            wisp.quadTo(middle - reach / 3, level - thickness, middle + reach, level)
            wisp.quadTo(middle, level + thickness / 3, middle - reach, level)
            paint = downward(level - thickness / 2, level + 1, it.colour, it.accent)
            paint.setAlphaf(it.strength)
            coat.path(paint, wisp)


def overcast(coat: Coat) -> None:
    """A bank of cloud that hangs down to `y` in bulges of `size`, its edge lit by `accent`."""
    it = coat.layer
    bank, phase = skia.Path().moveTo(LEFT - 2 * it.size, 0), coat.dice.uniform(0, 2 * pi)
    for x, width in coat.row():
        y = it.y + it.height * 0.22 * (sin(x / 90 + phase) + 0.5 * sin(x / 37 + 2 * phase))
        bank.quadTo(x + width * 0.3, y + width * 0.42, x + width, y)
    bank.lineTo(RIGHT + it.size, 0)
    with coat.moved(0, 2):
        coat.path(it.accent, bank, 0.3 * it.strength)
    coat.path(downward(coat.top, it.y + 20, it.colour, mix(it.colour, it.accent, 0.22)), bank)
