"""Lines made of small sprites."""

from collections.abc import Iterable
from itertools import pairwise
from math import atan2, dist

from components.shapes import Point
from hovercab.art.pen import Colour
from hovercab.art.sprites.parts import machines
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget

DOT_PITCH = 9.0


def draw_line(
    screen: SpriteTarget, points: Iterable[Point], colour: Colour, thickness: float
) -> None:
    piece = machines.strand(colour, thickness)
    for (x1, y1), (x2, y2) in pairwise(points):
        length = dist((x1, y1), (x2, y2)) + 0.4  # or a bend would show a gap
        screen.put(piece, x1, y1, angle=atan2(y2 - y1, x2 - x1), wide=length / piece.width)


def draw_dots(
    screen: SpriteTarget, now: FrameContext, start: Point, end: Point, colour: Colour, alpha: float
) -> None:
    x, y = start
    dx = end[0] - start[0]
    dy = end[1] - start[1]
    if now.view.shows(min(x, end[0]), min(y, end[1]), abs(dx), abs(dy)):
        dot = machines.dot(colour)
        count = int(dist(start, end) / DOT_PITCH) + 1
        for number in range(count + 1):
            screen.put(dot, x + dx * number / count, y + dy * number / count, alpha=alpha)
