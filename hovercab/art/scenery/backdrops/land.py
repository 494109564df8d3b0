"""Far country. Each range stands on `y`, rises by up to `height`, and has parts `size` wide."""

from math import sin

from components.shapes import Point
from hovercab.art.pen import clipped, mix, polygon
from hovercab.art.scenery.backdrops.coat import BOTTOM, Coat
from hovercab.art.scenery.brush import smooth, spaced, veil


def hills(coat: Coat) -> None:
    it = coat.layer
    crest = [(x, it.y - it.height * coat.dice.uniform(0.2, 1)) for x, _ in coat.row()]
    outline = smooth([(coat.left - it.size, it.y), *crest, (coat.right + it.size, it.y)])
    coat.path(coat.body, outline.lineTo(coat.right, BOTTOM).lineTo(coat.left, BOTTOM))


def woods(coat: Coat) -> None:
    """Round treetops."""
    it = coat.layer
    for x, width in coat.row(0.6):
        y = it.y - it.height * coat.dice.uniform(0.3, 1) + width / 2
        coat.disc(coat.sunny, x, y, width / 2)
        coat.pill(coat.body, x - width / 2 - coat.sunward, y - width * 0.4, width, BOTTOM - y)


def pines(coat: Coat) -> None:
    it = coat.layer
    for x, width in coat.row(0.6):
        height = it.height * coat.dice.uniform(0.45, 0.8) * (1 + 0.25 * sin(x / 60))
        for tier in (0.3, 0.5, 0.72, 1):
            foot, reach = it.y - height * (1 - tier), width * (0.15 + 0.5 * tier)
            coat.poly(coat.body, (x, foot - height * 0.4), (x + reach, foot), (x - reach, foot))
    coat.ground()


def peaks(coat: Coat) -> None:
    """Mountains, with snow of the colour `accent`."""
    it = coat.layer
    mountains = [(x + width / 2, width, coat.about(it.height * 0.78)) for x, width in coat.row(0.7)]
    for x, width, height in sorted(mountains, key=lambda mountain: -mountain[2]):
        summit = (x, it.y - height)
        lit, spine, dark = (
            _ridge(coat, summit, (x + side * coat.sunward * width, it.y)) for side in (1, 0.15, -1)
        )
        outline = polygon([*lit[::-1], *dark])
        coat.path(coat.body, outline)
        with clipped(coat.canvas, outline):
            snowline = [
                (along, summit[1] + height * coat.dice.uniform(0.26, 0.48))
                for along in spaced(x - width, x + width, width / 11)
            ]
            cap = coat.misty(mix(it.colour, it.accent, 0.4))
            coat.poly(cap, (x - width, summit[1]), *snowline, (x + width, summit[1]))
        coat.poly(veil(it.accent, summit[1], it.y, 0.55 * it.strength, 0), *lit[::-1], *spine)
    coat.ground()


def _ridge(coat: Coat, start: Point, end: Point) -> list[Point]:
    (x1, y1), (x2, y2) = start, end
    wobble = (y2 - y1) * 0.07
    kinks = [
        (x1 + (x2 - x1) * u**1.2 + coat.dice.uniform(-wobble, wobble), y1 + (y2 - y1) * u)
        for u in (0.14, 0.27, 0.42, 0.56, 0.75)
    ]
    return [start, *kinks, end]


def mesas(coat: Coat) -> None:
    it = coat.layer
    for x, width in coat.row(1.5):
        height = it.height * coat.dice.uniform(0.55, 1)
        width *= coat.dice.choice((0.25, 0.7, 1))
        west, east = _cliff(coat, x, height, -1), _cliff(coat, x + width, height, 1)
        outline = polygon([*west[::-1], *east])
        coat.path(coat.sunny, outline)
        with clipped(coat.canvas, outline):
            with coat.moved(-coat.sunward * width * 0.3, 0):
                coat.path(coat.body, outline)
            for y in spaced(it.y - height + 6, it.y, it.height / 8):
                coat.box(it.accent, coat.left, y, coat.width, coat.about(2, 0.7), 0.1)
    coat.ground()


def _cliff(coat: Coat, x: float, height: float, outward: int) -> list[Point]:
    """From a mesa's rim down: a sheer wall with a step in it, then the scree."""
    profile = ((0, 1), (0.03, 0.96), (0.04, 0.8), (0.09, 0.77), (0.11, 0.5), (0.4, 0.25), (0.9, 0))
    return [
        (x + outward * height * coat.about(out, 0.2), coat.layer.y - height * up)
        for out, up in profile
    ]


def strata(coat: Coat) -> None:
    """A wall of tilted beds, each about `size` thick."""
    it, slant = coat.layer, 0.08
    for y in spaced(coat.top + coat.roof - slant * coat.aside, it.y + slant * coat.aside, it.size):
        seam = [
            (x, y + x * slant + coat.dice.uniform(-8, 8))
            for x in spaced(coat.left, coat.right + 50, 50)
        ]
        under = [(x, y + coat.about(it.size * 0.4, 0.6)) for x, y in seam[::-1]]
        coat.poly(coat.dice.choice((it.colour, it.accent)), *seam, *under, alpha=it.strength)


def cavern(coat: Coat) -> None:
    """Dripstones from above and below, and `count` pillars where they have met."""
    it = coat.layer
    for x, width in coat.row(0.7):
        for root, way in ((coat.roof, 1), (it.y, -1)):
            length = way * it.height * (0.3 + 0.7 * coat.dice.random() ** 2)
            side = ((0.9, 0), (0.4, 0.4), (0.2, 0.55), (0.12, 0.85), (0, 1))
            corners = [(x + out * width, root + along * length) for out, along in side]
            mirrored = [(2 * x - cx + coat.dice.uniform(-2, 2), cy) for cx, cy in corners[::-1]]
            coat.poly(it.colour, *corners, *mirrored)
    for x in coat.scattered():
        waist = ((1.6, 0), (0.6, 0.2), (0.3, 0.4), (0.2, 0.55), (0.45, 0.75), (1.7, 1))
        west, east = (
            [
                (x + way * coat.about(out * it.size), coat.roof + along * (it.y - coat.roof))
                for out, along in waist
            ]
            for way in (-1, 1)
        )
        coat.path(it.colour, smooth([west[0], *west, west[-1], east[-1], *east[::-1], east[0]]))


def crystals(coat: Coat) -> None:
    """`count` glints in the rock, within `height` above `y`."""
    it = coat.layer
    for x in coat.scattered_up(max(it.height, 100)):
        y, colour = coat.dice.uniform(coat.top, it.y), coat.dice.choice((it.colour, it.accent))
        coat.glow(colour, x, y, 4 * it.size, 4 * it.size, 0.25 * it.strength)
        for lean in (-0.6, 0, 0.5):
            length = coat.about(it.size) * (1 - abs(lean) / 2)
            middle_x, middle_y = x + lean * length * 0.7, y - length * 0.7
            shard = (x, y), (middle_x - 1, middle_y), (x + lean * length, y - length)
            coat.poly(colour, *shard, (middle_x + 1, middle_y), alpha=0.5 * it.strength)
