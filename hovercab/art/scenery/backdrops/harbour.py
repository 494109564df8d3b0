"""Far water, and the `count` things of one `size` that stand on it at `y`."""

from collections.abc import Iterator
from itertools import pairwise

from hovercab.art.pen import mix
from hovercab.art.scenery.backdrops.coat import BOTTOM, Coat
from hovercab.art.scenery.brush import downward, spaced

SKETCH_SIZE = 100  # the things below are sketched this large, and then scaled


def water(coat: Coat) -> None:
    """From the horizon at `y` down, with the sun's path of `accent` under `x`."""
    it = coat.layer
    depth = BOTTOM - it.y
    paint = downward(it.y, BOTTOM, mix(it.colour, coat.light.haze, 0.6), it.colour)
    coat.box(paint, coat.left, it.y, coat.width, depth)
    for y in spaced(it.y + 1, BOTTOM, 2.6):
        nearness = (y - it.y) / depth
        length = coat.about(it.size * (1 + nearness), 0.7)
        middle = it.x + coat.dice.uniform(-0.5, 0.5) * it.size * (0.3 + 2 * nearness)
        coat.oval(it.accent, middle, y, length / 2, 0.7, it.strength * (1 - nearness))
        for x in coat.scattered():
            coat.oval(it.accent, x, y, coat.about(6 + 16 * nearness), 0.3 + nearness / 2, 0.13)


def _sketches(coat: Coat) -> Iterator[None]:
    """Once for each thing, with the origin on its foot."""
    for x in coat.scattered():
        scale = coat.about(coat.layer.size, 0.2) / SKETCH_SIZE
        with coat.moved(x, coat.layer.y, scale * coat.dice.choice((-1, 1)), scale):
            yield


def ships(coat: Coat) -> None:
    ink = coat.layer.colour
    for _ in _sketches(coat):
        coat.poly(ink, (-50, -9), (36, -9), (40, -12), (52, -12), (44, 0), (-47, 0))
        coat.box(ink, -42, -23, 15, 15)
        coat.box(ink, -38, -30, 5, 8)
        coat.line(ink, 1, (42, -12), (42, -24))
        for x in spaced(-22, 30, 11):
            coat.box(ink, x, -8, 10, -coat.dice.choice((5, 9, 13)))
        coat.oval(ink, 0, 2, 46, 2, 0.3)
        for x in (-40, -35, -30):
            coat.disc(coat.layer.accent, x, -19, 0.9, 0.8)


def cranes(coat: Coat) -> None:
    ink = coat.layer.colour
    for _ in _sketches(coat):
        reach = coat.dice.choice(((62, -62), (62, -62), (44, -104)))
        coat.box(ink, -46, -4, 92, 5)
        coat.line(ink, 3, (-14, 0), (-14, -62), (14, -62), (14, 0))
        coat.line(ink, 1.5, (-14, -24), (14, -24), (-14, -44), (14, -44), (-14, -62))
        coat.line(ink, 3.5, (-36, -62), (14, -62), reach)
        coat.line(ink, 2, (-10, -62), (8, -92), (14, -62))
        coat.line(ink, 0.8, (-36, -62), (8, -92), reach, (reach[0], reach[1] + 22))
        coat.box(ink, -32, -71, 17, 9)
        coat.disc(coat.layer.accent, 8, -93, 1.4, 0.9)


def lighthouse(coat: Coat) -> None:
    """One alone, on a skerry at `x`. Its lamp is `height` above `y`."""
    it = coat.layer
    with coat.moved(it.x, it.y, it.height / SKETCH_SIZE, it.height / SKETCH_SIZE):
        coat.poly(it.colour, (-60, 2), (-36, -9), (-14, -17), (22, -15), (38, -6), (66, 2))
        coat.poly(it.colour, (-12, -12), (-7, -92), (7, -92), (12, -12))
        for y in (-74, -44):
            coat.box(it.accent, -8, y, 16, 13, 0.25)
        coat.box(it.colour, -11, -94, 22, 4)
        coat.box(it.accent, -5, -106, 10, 12)
        coat.poly(it.colour, (-9, -106), (0, -117), (9, -106))


def rigs(coat: Coat) -> None:
    ink, legs = coat.layer.colour, (-36, -12, 12, 36)
    for _ in _sketches(coat):
        for x in legs:
            coat.box(ink, x - 2.5, -26, 5, 27)
        for left, right in pairwise(legs):
            coat.line(ink, 1, (left, -4), (right, -24), (left, -24), (right, -4))
        coat.box(ink, -46, -33, 92, 8)
        coat.box(ink, -40, -46, 26, 14)
        coat.line(ink, 1.6, (0, -33), (9, -92), (18, -33), (3, -50), (15, -58), (6, -72))
        coat.line(ink, 1.6, (40, -33), (64, -62))
        coat.glow(coat.layer.accent, 65, -66, 16, 16, 0.6)
        for x in (-36, -29, -22, 24, 34):
            coat.disc(coat.layer.accent, x, -37, 1.1, 0.7)
