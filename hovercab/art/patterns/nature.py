"""Rock, sand and ice. Their grain belongs to the place, so shapes that touch look like one."""

from collections.abc import Iterator
from math import ceil, floor, sin
from random import Random

from components.shapes import Point
from hovercab.art.brush import spaced
from hovercab.art.patterns.face import Face
from hovercab.art.pen import Stages, mix
from hovercab.art.style import WHITE
from hovercab.heap import shift_cache

CELL_WIDTH, CELL_HEIGHT = 25, 26
BED_DEPTH = 11


def boulders(face: Face) -> Stages:
    """Blocks of six corners, laid as bricks are, each with a lit brow and a dark foot."""
    for column, row in _cells(face, 2):
        yield
        west, north, east = (_knot(column + n, row) for n in range(3))
        south_west, south, south_east = (_knot(column + n, row + 1) for n in range(3))
        dice = Random(column * 31 + row * 977)
        if part := dice.choice((0, 0, 0.18, 0.3)):
            tone = mix(face.colour, dice.choice((face.pale, face.dark)), part)
            face.poly(tone, west, north, east, south_east, south, south_west)
        lit, shaded = (west, south_east) if face.light.from_left else (east, south_west)
        heart = ((lit[0] + shaded[0]) / 2 + dice.uniform(-7, 7), north[1] + dice.uniform(4, 8))
        face.poly(face.pale, west, north, east, heart, alpha=0.3)
        face.poly(face.dark, heart, east if lit is west else west, shaded, south, alpha=0.26)
        if dice.random() < 0.7:
            face.line(face.dark, 0.9, south_west, west, north, alpha=0.75)
    for x, y in face.specks(520):
        yield
        face.disc(face.dice.choice((face.pale, face.dark)), x, y, 0.6, 0.6)
    yield from _weather(face)


def cracks(face: Face) -> Stages:
    for column, row in _cells(face, 1):
        yield
        corner, east = _knot(column, row), _knot(column + 1, row)
        south, far = _knot(column, row + 1), _knot(column + 1, row + 1)
        face.poly(face.pale, corner, east, south, alpha=face.dice.choice((0.1, 0.3, 0.5)))
        face.poly(face.dark, east, far, south, alpha=face.dice.choice((0.04, 0.1, 0.2)))
    for x, y in face.specks(760, reach=19):
        yield
        run = [(x, y)]
        for _ in range(3):
            x, y = x + face.dice.uniform(-5, 5), y + face.dice.uniform(2, 6)
            run.append((x, y))
        face.line(face.lit(WHITE), 0.55, *run, alpha=0.65)
    for x, y in face.specks(500):
        yield
        face.disc(WHITE, x, y, 0.45, 0.7)
    face.edge(face.pale, 0, 7, 0.5)


def strata(face: Face) -> Stages:
    """Level beds, split by upright joints."""
    left, top, right, bottom = face.seen
    xs = list(spaced(floor(left / 32) * 32, right + 32, 32))
    for bed in range(floor(top / BED_DEPTH) - 2, ceil(bottom / BED_DEPTH) + 1):
        yield
        dice = Random(bed)
        depth = dice.uniform(3, BED_DEPTH + 2)
        upper = [(x, bed * BED_DEPTH + 2 * sin(x / 97 + bed / 5) + sin(x / 9 + bed)) for x in xs]
        lower = [(x, y + depth) for x, y in upper]
        colour = (face.pale, face.dark)[bed % 2]
        face.poly(colour, *upper, *lower[::-1], alpha=dice.choice((0.12, 0.25, 0.45)))
    for x, y in face.specks(520, reach=35):
        yield
        length, width = face.dice.uniform(10, 34), face.dice.uniform(3, 9)
        cleft = (x, y), (x + width, y + 1), (x + width * 0.6, y + length * 0.6), (x + 1, y + length)
        face.poly(face.dark, *cleft, alpha=0.3)
        face.line(face.pale, 0.6, (x - 3, y), (x + width + 2, y + 0.6), alpha=0.5)
    for x, y in face.specks(260):
        yield
        face.disc(face.pale, x, y, 0.5, 0.6)
    yield from _weather(face)


def _weather(face: Face) -> Stages:
    """Broad planes of light and shade, which give a flat shape its bulk."""
    away = 1 if face.light.from_left else -1
    face.edge(face.pale, 3 * away, 6, 0.35)
    for depth in (5, 13):
        yield
        face.edge(face.light.shade, -depth * away, -depth, 0.19)


def _cells(face: Face, columns_each: int) -> Iterator[tuple[int, int]]:
    """The top left knots of the cells that show. Wide cells are staggered."""
    left, top, right, bottom = face.seen
    reach = (columns_each + 1) * CELL_WIDTH, 2 * CELL_HEIGHT
    for row in range(floor(top / CELL_HEIGHT) - 1, ceil(bottom / CELL_HEIGHT) + 1):
        for column in range(floor(left / CELL_WIDTH) - 2, ceil(right / CELL_WIDTH) + 1):
            x, y = (column - 0.5) * CELL_WIDTH, (row - 0.5) * CELL_HEIGHT
            if (column + row) % columns_each == 0 and face.touches(x, y, *reach):
                face.reseed(column, row)
                yield column, row


@shift_cache(4096)
def _knot(column: int, row: int) -> Point:
    dice = Random(column * 7919 + row)
    gable = 0.12 if (column + row) % 2 == 0 else -0.12
    x, y = column + dice.uniform(-0.42, 0.42), row + gable + dice.uniform(-0.33, 0.33)
    return x * CELL_WIDTH, y * CELL_HEIGHT
