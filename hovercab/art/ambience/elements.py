"""Pictures of air, water, fire and what lives in them. What has a direction points right."""

from __future__ import annotations

from random import Random

from hovercab.art import skia
from hovercab.art.brush import Brush
from hovercab.art.edges import Edges
from hovercab.art.pen import Colour, gradient
from hovercab.art.scenery.backdrops.sky import paint_heap, paint_wisps


def cloud(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    paint_heap(brush, Random(colour + accent), 80, colour, accent)
    return -44, -28, 44, 1.5


def wisp(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    paint_wisps(brush, Random(colour), 100, colour, accent)
    return -80, -9, 80, 1


def puff(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    for x, y, ink in ((1, 0.8, accent), (-1.1, 0.6, colour), (0, -1, colour)):
        brush.glow(ink, x, y, 3.8, 3.8, 1)
        brush.disc(ink, x, y, 2, 0.3)
    return -5, -5, 5, 5


def glow(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    """A lamp of `accent` in a halo."""
    brush.glow(colour, 0, 0, 7, 7, 0.8)
    brush.glow(accent, 0, 0, 2.4, 2.4, 1)
    return -7, -7, 7, 7


def dot(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush.disc(accent, 0, 0, 1.3, 0.35)
    brush.disc(colour, 0, 0, 0.9)
    return -1.3, -1.3, 1.3, 1.3


def streak(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush.oval(gradient((-9, 0), (9, 0), (0, accent, 0), (0.8, colour, 1)), 0, 0, 9, 0.45)
    return -9, -0.5, 9, 0.5


def glint(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush.oval(accent, 0, 0, 8, 0.6, 0.6)
    brush.oval(colour, 0, 0, 4.5, 0.55)
    return -8, -1, 8, 1


def sparkle(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    brush.glow(accent, 0, 0, 3, 3, 0.7)
    brush.oval(colour, 0, 0, 4, 0.3)
    brush.oval(colour, 0, 0, 0.3, 4)
    return -4, -4, 4, 4


def wave(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    """A crest of foam on water of `accent`. Its foot is level with the origin."""
    crest = skia.Path().moveTo(-20, 0.6).cubicTo(-9, 0.4, -5, -4, 0, -4)
    crest.cubicTo(4, -4, 8, 0.4, 20, 0.6)
    body = skia.Path(crest).quadTo(0, 5, -20, 0.6)
    brush.path(gradient((0, -4), (0, 3), (0.65, accent, 1), (1, accent, 0)), body)
    foam = skia.Path(crest).cubicTo(6, 1, 4, -2.8, 0, -2.8).cubicTo(-5, -2.8, -9, 1.2, -20, 0.6)
    brush.path(colour, foam)
    for x, y in ((-5, -0.8), (-1, -1.6), (2.5, -0.6), (6, 0.4)):
        brush.oval(colour, x, y, 1.3, 0.3, 0.6)
    return -20, -4, 20, 3


def bolt(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    """It strikes down from the origin."""
    trunk = (0, 0), (-6, 24), (2, 38), (-9, 70), (-2, 82), (-13, 118), (-8, 130), (-14, 170)
    forks = ((2, 38), (13, 56), (11, 70), (20, 92)), ((-9, 70), (-20, 88), (-22, 108))
    brush.glow(accent, 0, 6, 28, 20, 0.8)
    for ink, width, alpha in ((accent, 8, 0.12), (accent, 3.5, 0.3), (colour, 1.3, 1)):
        brush.line(ink, width, *trunk, alpha=alpha)
        for fork in forks:
            brush.line(ink, width / 2, *fork, alpha=alpha)
    return -28, -14, 28, 175


def bird(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    for side in (-1, 1):
        wing = skia.Path().moveTo(0, 0).quadTo(side * 1.6, -3.2, side * 5, -2)
        brush.path(colour, wing.quadTo(side * 2, -1.8, 0, 0.9))
    brush.oval(accent, 0, 0.2, 0.8, 0.6)
    return -5, -3, 5, 1


def flame(brush: Brush, colour: Colour, accent: Colour) -> Edges:
    for ink, size in ((colour, 1), (accent, 0.6)):
        tongue = skia.Path().moveTo(0, 0).cubicTo(4, -7, 9, 0, 17, -1).cubicTo(10, 2, 4, 6, 0, 0)
        with brush.moved(0, 0, size, size):
            brush.path(ink, tongue)
    return 0, -4, 17, 4
