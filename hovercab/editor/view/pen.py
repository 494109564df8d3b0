"""Lines over the field. They are as thin at any zoom, and made of a few sprites."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, hypot, pi, sin

from components.shapes import Capsule, Outline, Oval, Point, Polygon
from hovercab.art.edges import Edges, grown
from hovercab.art.interface.editor import marks
from hovercab.art.pen import Colour
from hovercab.art.sprite import Sprite
from hovercab.render.view import View
from hovercab.ui.drawing.screen import Screen
from systems.shared.raster import extent

LENGTHS = 8, 16, 32, 64, 128, 256, 640  # a line is the next longer of these, squeezed
OVAL_SIDES = 28
MOST_MARKED = 60  # things, in any one way
PINK = "#ff6ad5"


class Pen:
    """Draws lines and marks at places of the field, as thin at any zoom."""

    def __init__(self, screen: Screen, view: View) -> None:
        self._screen = screen
        self._view = view
        self._port = grown(view.port, 4)

    def put(self, sprite: Sprite, at: Point, dx: float = 0, dy: float = 0) -> None:
        """So far from there, on the screen."""
        if self._view.shows(*at, margin=10 / self._view.zoom):
            x, y = self._view.to_screen(*at)
            self._screen.put(sprite, x + dx, y + dy)

    def path(
        self, points: Sequence[Point], colour: Colour, dashed: bool = False, alpha: float = 1.0
    ) -> None:
        for a, b in pairwise(self._view.to_screen(*point) for point in points):
            if ends := _clipped(a, b, self._port):
                (x, y), (dx, dy) = ends
                length = hypot(dx, dy)
                whole = next((it for it in LENGTHS if it >= length), LENGTHS[-1])
                line = marks.line(whole, colour, dashed, alpha == 1)
                self._screen.put(line, x, y, angle=atan2(dy, dx), wide=length / whole, alpha=alpha)

    def arrow(self, start: Point, end: Point, colour: Colour, head: float = 0.6) -> None:
        """`head` is the share of the way at which that is."""
        self.path((start, end), colour, dashed=True)
        dx, dy = end[0] - start[0], end[1] - start[1]
        at = start[0] + head * dx, start[1] + head * dy
        if self._view.shows(*at, margin=10 / self._view.zoom):
            x, y = self._view.to_screen(*at)
            self._screen.put(marks.arrowhead(colour), x, y, angle=atan2(dy, dx))

    def box(self, box: Edges, colour: Colour, dashed: bool = False) -> None:
        left, top, right, bottom = box
        corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
        self.path(corners, colour, dashed)

    def outline(self, outline: Outline, colour: Colour, dashed: bool = False) -> None:
        match outline:
            case Polygon(corners=corners):
                self.path((*corners, corners[0]), colour, dashed)
            case Capsule(start=start, end=end):
                self.path((start, end), colour, dashed)
            case Oval(x=x, y=y, width=w, height=h):
                turns = (2 * pi * n / OVAL_SIDES for n in range(OVAL_SIDES + 1))
                self.path(
                    [(x + w * (1 + cos(a)) / 2, y + h * (1 + sin(a)) / 2) for a in turns], colour
                )
            case _:
                self.box(extent(outline), colour, dashed)


def _clipped(a: Point, b: Point, box: Edges) -> tuple[Point, Point] | None:
    """The part of a line that is in a box: its start, and how far it goes."""
    first = 0.0
    last = 1.0
    dx = b[0] - a[0]
    dy = b[1] - a[1]
    for start, way, low, high in ((a[0], dx, box[0], box[2]), (a[1], dy, box[1], box[3])):
        if way:
            enters, leaves = sorted(((low - start) / way, (high - start) / way))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= start <= high:
            return None
    if first >= last or not (dx or dy):
        return None
    return (a[0] + first * dx, a[1] + first * dy), ((last - first) * dx, (last - first) * dy)
