"""The far wall of a hall."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from components.units import CEILING
from hovercab.art import skia
from hovercab.art.brush import spaced, veil
from hovercab.art.pen import clipped, mix
from hovercab.art.scenery.backdrops.layer_brush import LayerBrush


def arches(brush: LayerBrush) -> None:
    """Windows `size` wide that rise `height` from `y`, and shine in `accent` by `strength`."""
    it = brush.layer
    bay, radius = it.size * 2, it.size / 2
    for x in _bays(brush, bay):
        frame = skia.Rect(x - radius, brush.top, x + radius, it.y + radius)
        window = skia.Path().addRoundRect(frame, radius, radius)
        brush.glow(it.accent, x, it.y - it.height / 2, bay * 0.6, it.height * 0.8, it.strength / 4)
        with clipped(brush.canvas, skia.Path.Rect(skia.Rect(x - bay, -it.size, x + bay, it.y))):
            brush.outline(it.colour, it.size / 6, window)
            _glaze(brush, window, x)
        brush.box(it.colour, x - radius * 1.3, it.y, radius * 2.6, it.size / 12)


def _bays(brush: LayerBrush, bay: float) -> Iterator[float]:
    """One of them is on `x`."""
    return spaced(brush.layer.x % bay - bay * (1 + ceil(brush.aside / bay)), brush.right + bay, bay)


def _glaze(brush: LayerBrush, window: skia.Path, x: float) -> None:
    it, pane = brush.layer, brush.layer.size / 3
    brush.path(veil(it.accent, brush.top, it.y, it.strength, it.strength / 3), window)
    with clipped(brush.canvas, window):
        for y in spaced(brush.top + it.size / 2, it.y, pane * 1.4):
            brush.box(it.colour, x - it.size, y, 2 * it.size, it.size / 40)
        for bar in (x - pane / 2, x + pane / 2):
            brush.box(it.colour, bar - it.size / 80, brush.top, it.size / 40, it.height)


def columns(brush: LayerBrush) -> None:
    """A colonnade on `y`, `height` high, in bays of twice `size`. One column stands on `x`."""
    it = brush.layer
    bay, width, top = it.size * 2, it.size / 3, brush.top + brush.roof
    for x in _bays(brush, bay):
        brush.box(brush.body, x - width / 2, top, width, it.y - top)
        for groove in (-0.36, -0.08, 0.2):
            brush.box(brush.sunny, x + groove * width, top, width / 6, it.y - top)
        for y in (top, it.y - width / 2):
            brush.box(brush.sunny, x - width * 0.75, y, width * 1.5, width / 2)
    brush.box(brush.body, brush.left, top - width, brush.width, width)
    for x in spaced(brush.left, brush.right, width / 2):
        brush.box(brush.sunny, x, top - width * 0.6, width / 4, width / 3)
    brush.ground()


def panelling(brush: LayerBrush) -> None:
    """Panels `size` square, from `y` up by `height`, with knobs of `accent` by `strength`."""
    it = brush.layer
    groove = mix(it.colour, brush.light.shade, 0.3)
    inset = it.size / 8
    more = ceil(-brush.roof / it.size) if brush.top <= CEILING else 0  # up to any ceiling
    top = brush.top - more * it.size
    brush.box(it.colour, brush.left, top, brush.width, it.y - top)
    brush.box(brush.sunny, brush.left, top - inset / 2, brush.width, inset / 2)
    for y in spaced(top, it.y - inset, it.size):
        for x in spaced(brush.left, brush.right, it.size):
            side = it.size - 2 * inset
            brush.box(groove, x + inset, y + inset, side, side, brush.dice.choice((0.5, 0.8, 1)))
            brush.disc(it.accent, x + it.size / 2, y + it.size / 2, inset / 2.5, it.strength)
