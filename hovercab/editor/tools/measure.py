"""The ruler's tool."""

from math import dist

from components.shapes import Point
from hovercab.editor.ruler import Ruler
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.workspace import Workspace


class Measure(Tool):
    """A click adds to the path. A drag marks the thing whose length is known."""

    def __init__(self, work: Workspace, ruler: Ruler) -> None:
        super().__init__(work)
        self.ruler, self.trail = ruler, [*ruler.points]
        self.dragged = False
        self._start: Point = (0, 0)

    def hover(self, pointer: Pointer) -> None:
        self.trail = [*self.ruler.points, pointer.at]

    def press(self, pointer: Pointer) -> None:
        self._start, self.dragged = pointer.at, False

    def drag(self, pointer: Pointer) -> None:
        if dist(pointer.at, self._start) > pointer.reach:
            self.ruler.known = (self._start, pointer.at)
            self.dragged = True

    def release(self, pointer: Pointer) -> None:
        if not self.dragged:
            self.ruler.points.append(self._start)
        self.hover(pointer)

    def cancel(self) -> bool:
        busy, self.ruler.points = bool(self.ruler.points), []
        super().cancel()
        return busy
