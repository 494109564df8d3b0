"""Things to click on. They are made anew after every change, so they are never out of date."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from components.shapes import Point
from hovercab.art.sprites.brush import INK, YELLOW
from hovercab.art.sprites.editor import controls
from hovercab.art.sprites.sprite import Edges, Sprite
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.editor.layout import within
from hovercab.ui.menu import Deed

GAP = 1.5
SCROLL_BAR = 2.0


@dataclass(frozen=True)
class Widget:
    name: str
    x: float
    y: float
    picture: Sprite
    press: Callable[[Point], None] | None = None  # given where, from its corner
    tip: str = ""
    slides: bool = False  # `press` goes on for as long as it is dragged
    wheel: Callable[[int], None] | None = None
    typed: Deed | None = None  # begins typing in it, for the Tab key

    @property
    def box(self) -> Edges:
        left, top, right, bottom = self.picture.edges
        return self.x + left, self.y + top, self.x + right, self.y + bottom


def button(
    name: str, x: float, y: float, picture: Sprite, deed: Deed | None, tip: str = ""
) -> Widget:
    return Widget(name, x, y, picture, (lambda _: deed()) if deed else None, tip)


def widget_at(widgets: Sequence[Widget], point: Point) -> Widget | None:
    """The topmost that answers to the pointer."""
    lively = (it for it in reversed(widgets) if it.press or it.tip)
    return next((widget for widget in lively if within(widget.box, point)), None)


def draw_widgets(screen: Screen, widgets: Iterable[Widget], pointed: Widget | None) -> None:
    for widget in widgets:
        screen.put(widget.picture, widget.x, widget.y)
    if pointed and pointed.press:
        left, top, right, bottom = pointed.box
        screen.put(controls.shine(right - left, bottom - top), left, top)


class Scroller:
    """Lays out rows, whose widgets count their y from their row's top, in a box."""

    def __init__(self) -> None:
        self.first = 0

    def lay_out(self, rows: Sequence[Sequence[Widget]], box: Edges) -> list[Widget]:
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

        track = controls.plate(SCROLL_BAR + 1, bottom - top, INK)
        thumb = controls.plate(SCROLL_BAR + 1, length, YELLOW)
        return [
            Widget("scroll", right + 0.5, top, track, slide, slides=True),
            Widget("", right + 0.5, top + travel * self.first / last_first, thumb),
        ]

    def turn(self, by: int) -> None:
        self.first -= 2 * by
