"""Panning and zooming."""

from msgspec.structs import replace

from components.shapes import Point
from hovercab.editor.layout import PORT
from hovercab.render.view import View, view_of_all

CLOSEST = 8.0
FARTHEST = 0.7  # times the zoom that shows the whole field
BORDER = 0.02  # of the field, on each side, so that handles at its edges can be reached
ZOOM_STEP = 1.25


class Camera:
    """Pans and zooms the view. Its middle stays within the field, so that is never lost."""

    def __init__(self, size: Point) -> None:
        self.fit(size)

    def fit(self, size: Point) -> None:
        self.size = width, height = size
        view = view_of_all(width * (1 + 2 * BORDER), height * (1 + 2 * BORDER), PORT)
        self.view: View = replace(view, x=view.x - width * BORDER, y=view.y - height * BORDER)
        self._farthest = FARTHEST * view.zoom

    @property
    def middle(self) -> Point:
        left, top, right, bottom = self.view.edges
        return (left + right) / 2, (top + bottom) / 2

    @property
    def shows_all(self) -> bool:
        left, top, right, bottom = self.view.edges
        return max(left, top) <= 0 and right >= self.size[0] and bottom >= self.size[1]

    def look_at(self, point: Point) -> None:
        x, y = (min(max(it, 0), side) for it, side in zip(point, self.size, strict=True))
        view, middle = self.view, self.middle
        self.view = replace(view, x=view.x + x - middle[0], y=view.y + y - middle[1])

    def pan(self, dx: float, dy: float) -> None:
        """The field moves so far on the screen."""
        x, y = self.middle
        self.look_at((x - dx / self.view.zoom, y - dy / self.view.zoom))

    def zoom(self, steps: float, about: Point) -> None:
        """What is at this place of the screen stays there."""
        fixed = self.view.to_field(*about)
        zoom = min(max(self.view.zoom * ZOOM_STEP**steps, self._farthest), CLOSEST)
        self.view = replace(self.view, zoom=zoom)
        x, y = self.view.to_screen(*fixed)
        self.pan(about[0] - x, about[1] - y)
