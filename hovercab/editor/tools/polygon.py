"""The tool that adds a polygon."""

from math import dist

from components.shapes import Point
from hovercab.editor.text.words import numeral
from hovercab.editor.tools.make import Make
from hovercab.editor.tools.tool import Pointer
from hovercab.editor.workspace import Workspace


class MakePolygon(Make):
    """A click for each corner. A click on the first or the last one closes it."""

    def __init__(self, work: Workspace, keyword: str, look: str = "") -> None:
        super().__init__(work, keyword, look)
        self._corners: list[Point] = []

    def hover(self, pointer: Pointer) -> None:
        self.trail = [*self._corners, self.snapped(pointer)]

    def press(self, pointer: Pointer) -> None:
        corners, point = self._corners, self.snapped(pointer)
        ends = corners[:1] + corners[-1:]
        if any(point == end or dist(pointer.at, end) <= pointer.reach for end in ends):
            if corners[2:]:
                self.finish()
            return
        corners.append(point)
        self.trail = [*corners]
        if corners[2:]:
            numbers = (numeral(number) for corner in corners for number in corner)
            self._sketch(" ".join(("poly", self.look, *numbers)))

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        """It takes more than one click."""

    def finish(self) -> None:
        self.work.commit()
        self.cancel()

    def cancel(self) -> bool:
        busy, self._corners = bool(self._corners), []
        super().cancel()
        return busy
