"""Things to click on. They are made anew after every change, so they are never out of date."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from components.shapes import Point
from hovercab.art.edges import Edges
from hovercab.art.interface.editor import controls
from hovercab.art.sprite import Sprite
from hovercab.editor.ui.layout import within
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback

Row: TypeAlias = list["Widget"]  # each counts its y from the row's top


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
    typed: Callback | None = None  # begins typing in it, for the Tab key

    @property
    def box(self) -> Edges:
        left, top, right, bottom = self.picture.edges
        return self.x + left, self.y + top, self.x + right, self.y + bottom


def button(
    name: str, x: float, y: float, picture: Sprite, deed: Callback | None, tip: str = ""
) -> Widget:
    return Widget(name, x, y, picture, (lambda _: deed()) if deed else None, tip)


def widget_at(widgets: Sequence[Widget], point: Point) -> Widget | None:
    """The topmost that answers to the pointer."""
    lively = (it for it in reversed(widgets) if it.press or it.tip)
    return next((widget for widget in lively if within(widget.box, point)), None)


def draw_widgets(screen: Screen, widgets: Iterable[Widget], pointed: Widget | None = None) -> None:
    for widget in widgets:
        screen.put(widget.picture, widget.x, widget.y)
    if pointed and pointed.press:
        left, top, right, bottom = pointed.box
        screen.put(controls.shine(right - left, bottom - top), left, top)
