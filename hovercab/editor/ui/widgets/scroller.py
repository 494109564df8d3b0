"""Shows as many rows of widgets as fit, with a bar for the rest."""

from collections.abc import Sequence
from dataclasses import replace

from components.shapes import Point
from hovercab.art.edges import Edges
from hovercab.art.interface.editor import controls
from hovercab.art.style import INK, YELLOW
from hovercab.editor.ui.widgets.widget import Row, Widget

GAP = 1.5  # between rows
BAR_WIDTH = 3.0


class Scroller:
    def __init__(self) -> None:
        self.first = 0

    def lay_out(self, rows: Sequence[Row], box: Edges) -> list[Widget]:
        _, top, _, bottom = box
        heights = [max(it.box[3] for it in row) + GAP for row in rows]
        last_first, room = len(rows), bottom - top + GAP
        while last_first and (room := room - heights[last_first - 1]) >= 0:
            last_first -= 1
        self.first = max(0, min(self.first, last_first))
        widgets, y = [], top
        for row, height in zip(rows[self.first :], heights[self.first :], strict=True):
            if y + height - GAP > bottom:
                break
            widgets += [replace(it, y=it.y + y) for it in row]
            y += height
        return [*self._bar(box, last_first, len(rows)), *widgets] if last_first else widgets

    def _bar(self, box: Edges, last_first: int, count: int) -> list[Widget]:
        _, top, right, bottom = box
        length = max(12, round((bottom - top) * (1 - last_first / count)))
        travel = bottom - top - length

        def slide(at: Point) -> None:
            self.first = round((at[1] - length / 2) / travel * last_first)

        track = controls.plate(BAR_WIDTH, bottom - top, INK)
        thumb = controls.plate(BAR_WIDTH, length, YELLOW)
        return [
            Widget("scroll", right + 0.5, top, track, slide, slides=True),
            Widget("", right + 0.5, top + travel * self.first / last_first, thumb),
        ]

    def turn(self, by: int) -> None:
        self.first -= 2 * by
