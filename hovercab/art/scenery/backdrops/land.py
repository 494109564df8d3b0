"""Far country. Each range stands on `y`, rises by up to `height`, and has parts `size` wide."""

from math import sin

from components.shapes import Point
from hovercab.art.brush import smooth, spaced, veil
from hovercab.art.pen import clipped, mix, polygon
from hovercab.art.scenery.backdrops.layer_brush import BOTTOM, LayerBrush


def hills(brush: LayerBrush) -> None:
    it = brush.layer
    crest = [(x, it.y - it.height * brush.dice.uniform(0.2, 1)) for x, _ in brush.row()]
    outline = smooth([(brush.left - it.size, it.y), *crest, (brush.right + it.size, it.y)])
    brush.path(brush.body, outline.lineTo(brush.right, BOTTOM).lineTo(brush.left, BOTTOM))


def woods(brush: LayerBrush) -> None:
    """Round treetops."""
    it = brush.layer
    for x, width in brush.row(0.6):
        y = it.y - it.height * brush.dice.uniform(0.3, 1) + width / 2
        brush.disc(brush.sunny, x, y, width / 2)
        brush.pill(brush.body, x - width / 2 - brush.sunward, y - width * 0.4, width, BOTTOM - y)


def pines(brush: LayerBrush) -> None:
    it = brush.layer
    for x, width in brush.row(0.6):
        height = it.height * brush.dice.uniform(0.45, 0.8) * (1 + 0.25 * sin(x / 60))
        for tier in (0.3, 0.5, 0.72, 1):
            foot, reach = it.y - height * (1 - tier), width * (0.15 + 0.5 * tier)
            brush.poly(brush.body, (x, foot - height * 0.4), (x + reach, foot), (x - reach, foot))
    brush.ground()


def peaks(brush: LayerBrush) -> None:
    """Mountains, with snow of the colour `accent`."""
    it = brush.layer
    mountains = [
        (x + width / 2, width, brush.about(it.height * 0.78)) for x, width in brush.row(0.7)
    ]
    for x, width, height in sorted(mountains, key=lambda mountain: -mountain[2]):
        summit = (x, it.y - height)
        lit, spine, dark = (
            _ridge(brush, summit, (x + side * brush.sunward * width, it.y))
            for side in (1, 0.15, -1)
        )
        outline = polygon([*lit[::-1], *dark])
        brush.path(brush.body, outline)
        with clipped(brush.canvas, outline):
            snowline = [
                (along, summit[1] + height * brush.dice.uniform(0.26, 0.48))
                for along in spaced(x - width, x + width, width / 11)
            ]
            cap = brush.misty(mix(it.colour, it.accent, 0.4))
            brush.poly(cap, (x - width, summit[1]), *snowline, (x + width, summit[1]))
        brush.poly(veil(it.accent, summit[1], it.y, 0.55 * it.strength, 0), *lit[::-1], *spine)
    brush.ground()


def _ridge(brush: LayerBrush, start: Point, end: Point) -> list[Point]:
    (x1, y1), (x2, y2) = start, end
    wobble = (y2 - y1) * 0.07
    kinks = [
        (x1 + (x2 - x1) * u**1.2 + brush.dice.uniform(-wobble, wobble), y1 + (y2 - y1) * u)
        for u in (0.14, 0.27, 0.42, 0.56, 0.75)
    ]
    return [start, *kinks, end]


def mesas(brush: LayerBrush) -> None:
    it = brush.layer
    for x, width in brush.row(1.5):
        height = it.height * brush.dice.uniform(0.55, 1)
        width *= brush.dice.choice((0.25, 0.7, 1))
        west, east = _cliff(brush, x, height, -1), _cliff(brush, x + width, height, 1)
        outline = polygon([*west[::-1], *east])
        brush.path(brush.sunny, outline)
        with clipped(brush.canvas, outline):
            with brush.moved(-brush.sunward * width * 0.3, 0):
                brush.path(brush.body, outline)
            for y in spaced(it.y - height + 6, it.y, it.height / 8):
                brush.box(it.accent, brush.left, y, brush.width, brush.about(2, 0.7), 0.1)
    brush.ground()


def _cliff(brush: LayerBrush, x: float, height: float, outward: int) -> list[Point]:
    """From a mesa's rim down: a sheer wall with a step in it, then the scree."""
    profile = ((0, 1), (0.03, 0.96), (0.04, 0.8), (0.09, 0.77), (0.11, 0.5), (0.4, 0.25), (0.9, 0))
    return [
        (x + outward * height * brush.about(out, 0.2), brush.layer.y - height * up)
        for out, up in profile
    ]


def strata(brush: LayerBrush) -> None:
    """A wall of tilted beds, each about `size` thick."""
    it, slant = brush.layer, 0.08
    for y in spaced(
        brush.top + brush.roof - slant * brush.aside, it.y + slant * brush.aside, it.size
    ):
        seam = [
            (x, y + x * slant + brush.dice.uniform(-8, 8))
            for x in spaced(brush.left, brush.right + 50, 50)
        ]
        under = [(x, y + brush.about(it.size * 0.4, 0.6)) for x, y in seam[::-1]]
        brush.poly(brush.dice.choice((it.colour, it.accent)), *seam, *under, alpha=it.strength)


def cavern(brush: LayerBrush) -> None:
    """Dripstones from above and below, and `count` pillars where they have met."""
    it = brush.layer
    for x, width in brush.row(0.7):
        for root, way in ((brush.roof, 1), (it.y, -1)):
            length = way * it.height * (0.3 + 0.7 * brush.dice.random() ** 2)
            side = ((0.9, 0), (0.4, 0.4), (0.2, 0.55), (0.12, 0.85), (0, 1))
            corners = [(x + out * width, root + along * length) for out, along in side]
            mirrored = [(2 * x - cx + brush.dice.uniform(-2, 2), cy) for cx, cy in corners[::-1]]
            brush.poly(it.colour, *corners, *mirrored)
    for x in brush.scattered():
        waist = ((1.6, 0), (0.6, 0.2), (0.3, 0.4), (0.2, 0.55), (0.45, 0.75), (1.7, 1))
        west, east = (
            [
                (x + way * brush.about(out * it.size), brush.roof + along * (it.y - brush.roof))
                for out, along in waist
            ]
            for way in (-1, 1)
        )
        brush.path(it.colour, smooth([west[0], *west, west[-1], east[-1], *east[::-1], east[0]]))


def crystals(brush: LayerBrush) -> None:
    """`count` glints in the rock, within `height` above `y`."""
    it = brush.layer
    for x in brush.scattered_up(max(it.height, 100)):
        y = brush.dice.uniform(brush.top, it.y)
        colour = brush.dice.choice((it.colour, it.accent))
        brush.glow(colour, x, y, 4 * it.size, 4 * it.size, 0.25 * it.strength)
        for lean in (-0.6, 0, 0.5):
            length = brush.about(it.size) * (1 - abs(lean) / 2)
            middle_x, middle_y = x + lean * length * 0.7, y - length * 0.7
            shard = (x, y), (middle_x - 1, middle_y), (x + lean * length, y - length)
            brush.poly(colour, *shard, (middle_x + 1, middle_y), alpha=0.5 * it.strength)
