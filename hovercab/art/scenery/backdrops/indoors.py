"""The far wall of a hall."""

from collections.abc import Iterator
from math import ceil

import skia

from components.units import CEILING
from hovercab.art.pen import clipped, mix
from hovercab.art.scenery.backdrops.coat import Coat
from hovercab.art.scenery.brush import spaced, veil


def arches(coat: Coat) -> None:
    """Windows `size` wide that rise `height` from `y`, and shine in `accent` by `strength`."""
    it = coat.layer
    bay, radius = it.size * 2, it.size / 2
    for x in _bays(coat, bay):
        frame = skia.Rect(x - radius, coat.top, x + radius, it.y + radius)
        window = skia.Path().addRoundRect(frame, radius, radius)
        coat.glow(it.accent, x, it.y - it.height / 2, bay * 0.6, it.height * 0.8, it.strength / 4)
        with clipped(coat.canvas, skia.Path.Rect(skia.Rect(x - bay, -it.size, x + bay, it.y))):
            coat.outline(it.colour, it.size / 6, window)
            _glaze(coat, window, x)
        coat.box(it.colour, x - radius * 1.3, it.y, radius * 2.6, it.size / 12)


def _bays(coat: Coat, bay: float) -> Iterator[float]:
    """One of them is on `x`."""
    return spaced(coat.layer.x % bay - bay * (1 + ceil(coat.aside / bay)), coat.right + bay, bay)


def _glaze(coat: Coat, window: skia.Path, x: float) -> None:
    it, pane = coat.layer, coat.layer.size / 3
    coat.path(veil(it.accent, coat.top, it.y, it.strength, it.strength / 3), window)
    with clipped(coat.canvas, window):
        for y in spaced(coat.top + it.size / 2, it.y, pane * 1.4):
            coat.box(it.colour, x - it.size, y, 2 * it.size, it.size / 40)
        for bar in (x - pane / 2, x + pane / 2):
            coat.box(it.colour, bar - it.size / 80, coat.top, it.size / 40, it.height)


def columns(coat: Coat) -> None:
    """A colonnade on `y`, `height` high, in bays of twice `size`. One column stands on `x`."""
    it = coat.layer
    bay, width, top = it.size * 2, it.size / 3, coat.top + coat.roof
    for x in _bays(coat, bay):
        coat.box(coat.body, x - width / 2, top, width, it.y - top)
        for groove in (-0.36, -0.08, 0.2):
            coat.box(coat.sunny, x + groove * width, top, width / 6, it.y - top)
        for y in (top, it.y - width / 2):
            coat.box(coat.sunny, x - width * 0.75, y, width * 1.5, width / 2)
    coat.box(coat.body, coat.left, top - width, coat.width, width)
    for x in spaced(coat.left, coat.right, width / 2):
        coat.box(coat.sunny, x, top - width * 0.6, width / 4, width / 3)
    coat.ground()


def panelling(coat: Coat) -> None:
    """Panels `size` square, from `y` up by `height`, with knobs of `accent` by `strength`."""
    it = coat.layer
    groove, inset = mix(it.colour, coat.light.shade, 0.3), it.size / 8
    more = ceil(-coat.roof / it.size) if coat.top <= CEILING else 0  # up to any ceiling
    top = coat.top - more * it.size
    coat.box(it.colour, coat.left, top, coat.width, it.y - top)
    coat.box(coat.sunny, coat.left, top - inset / 2, coat.width, inset / 2)
    for y in spaced(top, it.y - inset, it.size):
        for x in spaced(coat.left, coat.right, it.size):
            side = it.size - 2 * inset
            coat.box(groove, x + inset, y + inset, side, side, coat.dice.choice((0.5, 0.8, 1)))
            coat.disc(it.accent, x + it.size / 2, y + it.size / 2, inset / 2.5, it.strength)
