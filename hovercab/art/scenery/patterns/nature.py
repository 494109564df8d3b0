"""Rock, sand and ice. Their grain belongs to the place, so shapes that touch look like one."""

from functools import lru_cache
from math import ceil, floor, sin
from random import Random

from components.shapes import Point
from hovercab.art.scenery.brush import WHITE, spaced
from hovercab.art.scenery.patterns.face import Face

FACET_WIDTH, FACET_HEIGHT = 24, 19
BED_DEPTH = 9


def facets(face: Face) -> None:
    _cut(face, 0.36)
    for x, y in face.specks(420):
        size = face.dice.uniform(0.8, 2.2)
        face.oval(face.dark, x, y + 0.7, size * 1.4, size, 0.6)
        face.oval(face.pale, x, y, size * 1.2, size * 0.8, 0.35)
    _fissures(face, face.dark, 1100)
    _weather(face)


def cracks(face: Face) -> None:
    _cut(face, 0.3)
    _fissures(face, face.lit(WHITE), 420)
    for x, y in face.specks(200):
        face.disc(WHITE, x, y, 0.45, 0.7)
    face.edge(face.pale, 0, 7, 0.5)


def strata(face: Face) -> None:
    left, top, right, bottom = face.seen
    xs = list(spaced(floor(left / 12) * 12, right + 12, 12))
    for bed in range(floor(top / BED_DEPTH) - 2, ceil(bottom / BED_DEPTH) + 1):
        dice = Random(bed)
        depth = dice.uniform(2, BED_DEPTH)
        upper = [(x, bed * BED_DEPTH + 2.5 * sin(x / 47 + bed / 3) + sin(x / 13 + bed)) for x in xs]
        lower = [(x, y + depth + sin(x / 19 + bed * 2)) for x, y in upper]
        colour = (face.pale, face.dark)[bed % 2]
        face.poly(colour, *upper, *lower[::-1], alpha=dice.choice((0.2, 0.35, 0.5)))
        face.line(face.dark, 0.4, *lower, alpha=0.4)
    for x, y in face.specks(330):
        face.poly(
            face.dark, (x, y), (x + 1.2, y), (x + 0.4, y + face.dice.uniform(4, 13)), alpha=0.5
        )
    for x, y in face.specks(130):
        face.disc(face.pale, x, y, 0.5, 0.6)
    _weather(face)


def _weather(face: Face) -> None:
    """Broad planes of light and shade, which give a flat shape its bulk."""
    away = 1 if face.light.from_left else -1
    face.edge(face.pale, 4 * away, 6, 0.3)
    for depth in (5, 12):
        face.edge(face.light.shade, -depth * away, -depth * 0.6, 0.17)


def _cut(face: Face, strength: float) -> None:
    left, top, right, bottom = face.seen
    for row in range(floor(top / FACET_HEIGHT) - 1, ceil(bottom / FACET_HEIGHT) + 1):
        for column in range(floor(left / FACET_WIDTH) - 1, ceil(right / FACET_WIDTH) + 1):
            corner, slope = _knot(column, row)
            east, south, far = (
                _knot(column + dx, row + dy)[0] for dx, dy in ((1, 0), (0, 1), (1, 1))
            )
            face.poly(face.pale, corner, east, south, alpha=strength * slope * 0.7)
            face.poly(face.dark, east, far, south, alpha=strength * (1.1 - slope))


@lru_cache(maxsize=4096)
def _knot(column: int, row: int) -> tuple[Point, float]:
    """A corner of the facets, and how squarely the one beside it faces the light."""
    dice = Random(column * 7919 + row)
    x, y = column + dice.uniform(-0.42, 0.42), row + dice.uniform(-0.42, 0.42)
    return (x * FACET_WIDTH, y * FACET_HEIGHT), dice.randrange(6) / 5


def _fissures(face: Face, colour: str, area_each: float) -> None:
    for x, y in face.specks(area_each):
        run = [(x, y)]
        for _ in range(3):
            x, y = x + face.dice.uniform(-5, 5), y + face.dice.uniform(2, 6)
            run.append((x, y))
        face.line(colour, 0.55, *run, alpha=0.65)
