"""Which part of the field is shown, how large, and where on the screen."""

from functools import cached_property

from components.base import Value
from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.edges import Edges, around

WHOLE_SCREEN: Edges = (0, 0, SCREEN_WIDTH, SCREEN_HEIGHT)
SHAKE = 8  # so many units around the view a jolt may show


class View(Value, dict=True):
    """A window on the field. The default shows a field of one screen as it is."""

    x: float = 0.0  # the point of the field that is at the port's top left corner
    y: float = 0.0
    zoom: float = 1.0  # units of the screen to one of the field
    port: Edges = WHOLE_SCREEN

    @cached_property
    def edges(self) -> Edges:
        """Of what it shows of the field."""
        (left, top, right, bottom), x, y = self.port, self.x, self.y
        return x, y, x + (right - left) / self.zoom, y + (bottom - top) / self.zoom

    @property
    def below_the_bar(self) -> Edges:
        """Of its port."""
        left, top, right, bottom = self.port
        return left, max(top, TOP), right, bottom

    @property
    def panes(self) -> tuple["View", ...]:
        return (self,)

    def to_field(self, x: float, y: float) -> Point:
        return self.x + (x - self.port[0]) / self.zoom, self.y + (y - self.port[1]) / self.zoom

    def to_screen(self, x: float, y: float) -> Point:
        return self.port[0] + (x - self.x) * self.zoom, self.port[1] + (y - self.y) * self.zoom

    def shows(
        self, x: float, y: float, width: float = 0, height: float = 0, margin: float = 0
    ) -> bool:
        """Whether any of a box of the field is in it, or within a margin of it."""
        left, top, right, bottom = self.edges
        return (
            left - margin - width <= x <= right + margin
            and top - margin - height <= y <= bottom + margin
        )


class Panes(View):
    """All that a split screen shows."""

    views: tuple[View, ...]

    @cached_property
    def edges(self) -> Edges:
        return around(it.edges for it in self.views)

    @property
    def panes(self) -> tuple[View, ...]:
        return self.views

    def shows(
        self, x: float, y: float, width: float = 0, height: float = 0, margin: float = 0
    ) -> bool:
        return any(it.shows(x, y, width, height, margin) for it in self.views)


PLAIN_VIEW = View()


def view_of_all(width: float, height: float, port: Edges = WHOLE_SCREEN) -> View:
    """A whole field, in the middle of a port."""
    across, down = port[2] - port[0], port[3] - port[1]
    zoom = min(across / width, down / height)
    return View(x=(width - across / zoom) / 2, y=(height - down / zoom) / 2, zoom=zoom, port=port)
