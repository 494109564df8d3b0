"""Far water, and the `count` things of one `size` that stand on it at `y`."""

from collections.abc import Iterator
from itertools import pairwise

from hovercab.art.brush import downward, spaced
from hovercab.art.pen import mix
from hovercab.art.scenery.backdrops.layer_brush import BOTTOM, LayerBrush

SKETCH_SIZE = 100  # the things below are sketched this large, and then scaled


def water(brush: LayerBrush) -> None:
    """From the horizon at `y` down, with the sun's path of `accent` under `x`."""
    it = brush.layer
    depth = BOTTOM - it.y
    paint = downward(it.y, BOTTOM, mix(it.colour, brush.light.haze, 0.6), it.colour)
    brush.box(paint, brush.left, it.y, brush.width, depth)
    for y in spaced(it.y + 1, BOTTOM, 2.6):
        nearness = (y - it.y) / depth
        length = brush.about(it.size * (1 + nearness), 0.7)
        middle = it.x + brush.dice.uniform(-0.5, 0.5) * it.size * (0.3 + 2 * nearness)
        brush.oval(it.accent, middle, y, length / 2, 0.7, it.strength * (1 - nearness))
        for x in brush.scattered():
            brush.oval(it.accent, x, y, brush.about(6 + 16 * nearness), 0.3 + nearness / 2, 0.13)


def _sketches(brush: LayerBrush) -> Iterator[None]:
    """Once for each thing, with the origin on its foot."""
    for x in brush.scattered():
        scale = brush.about(brush.layer.size, 0.2) / SKETCH_SIZE
        with brush.moved(x, brush.layer.y, scale * brush.dice.choice((-1, 1)), scale):
            yield


def ships(brush: LayerBrush) -> None:
    ink = brush.layer.colour
    for _ in _sketches(brush):
        brush.poly(ink, (-50, -9), (36, -9), (40, -12), (52, -12), (44, 0), (-47, 0))
        brush.box(ink, -42, -23, 15, 15)
        brush.box(ink, -38, -30, 5, 8)
        brush.line(ink, 1, (42, -12), (42, -24))
        for x in spaced(-22, 30, 11):
            brush.box(ink, x, -8, 10, -brush.dice.choice((5, 9, 13)))
        brush.oval(ink, 0, 2, 46, 2, 0.3)
        for x in (-40, -35, -30):
            brush.disc(brush.layer.accent, x, -19, 0.9, 0.8)


def cranes(brush: LayerBrush) -> None:
    ink = brush.layer.colour
    for _ in _sketches(brush):
        reach = brush.dice.choice(((62, -62), (62, -62), (44, -104)))
        brush.box(ink, -46, -4, 92, 5)
        brush.line(ink, 3, (-14, 0), (-14, -62), (14, -62), (14, 0))
        brush.line(ink, 1.5, (-14, -24), (14, -24), (-14, -44), (14, -44), (-14, -62))
        brush.line(ink, 3.5, (-36, -62), (14, -62), reach)
        brush.line(ink, 2, (-10, -62), (8, -92), (14, -62))
        brush.line(ink, 0.8, (-36, -62), (8, -92), reach, (reach[0], reach[1] + 22))
        brush.box(ink, -32, -71, 17, 9)
        brush.disc(brush.layer.accent, 8, -93, 1.4, 0.9)


def lighthouse(brush: LayerBrush) -> None:
    """One alone, on a skerry at `x`. Its lamp is `height` above `y`."""
    it = brush.layer
    with brush.moved(it.x, it.y, it.height / SKETCH_SIZE, it.height / SKETCH_SIZE):
        brush.poly(it.colour, (-60, 2), (-36, -9), (-14, -17), (22, -15), (38, -6), (66, 2))
        brush.poly(it.colour, (-12, -12), (-7, -92), (7, -92), (12, -12))
        for y in (-74, -44):
            brush.box(it.accent, -8, y, 16, 13, 0.25)
        brush.box(it.colour, -11, -94, 22, 4)
        brush.box(it.accent, -5, -106, 10, 12)
        brush.poly(it.colour, (-9, -106), (0, -117), (9, -106))


def rigs(brush: LayerBrush) -> None:
    ink, legs = brush.layer.colour, (-36, -12, 12, 36)
    for _ in _sketches(brush):
        for x in legs:
            brush.box(ink, x - 2.5, -26, 5, 27)
        for left, right in pairwise(legs):
            brush.line(ink, 1, (left, -4), (right, -24), (left, -24), (right, -4))
        brush.box(ink, -46, -33, 92, 8)
        brush.box(ink, -40, -46, 26, 14)
        brush.line(ink, 1.6, (0, -33), (9, -92), (18, -33), (3, -50), (15, -58), (6, -72))
        brush.line(ink, 1.6, (40, -33), (64, -62))
        brush.glow(brush.layer.accent, 65, -66, 16, 16, 0.6)
        for x in (-36, -29, -22, 24, 34):
            brush.disc(brush.layer.accent, x, -37, 1.1, 0.7)
