"""The plain parts of panels and dialogs. They are made anew after every change."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import TypeAlias

from arcade import key

from components.shapes import Point
from components.units import SCREEN_HEIGHT
from hovercab.art.edges import Edges, within
from hovercab.art.interface.editor import controls
from hovercab.art.sprite import Sprite
from hovercab.art.style import GREEN, INK, RED, YELLOW
from hovercab.editor.layout import PORT, SIDE
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback

Row: TypeAlias = list["Widget"]  # each counts its y from the row's top
GAP = 1.5  # between rows
BAR_WIDTH = 3.0
LONGEST = 2000
NEWS_SECONDS, TROUBLE_SECONDS = 5.0, 12.0
AWAY = 3.0


@dataclass(frozen=True)
class Widget:
    """A picture on the screen, and what the mouse does to it."""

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
    name: str, x: float, y: float, picture: Sprite, callback: Callback | None, tip: str = ""
) -> Widget:
    return Widget(name, x, y, picture, (lambda _: callback()) if callback else None, tip)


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


class Scroller:
    """Shows as many rows of widgets as fit, with a bar for the rest."""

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


class TextEntry:
    """A line of text that is being typed. `changed` is told of every key, `done` of the last."""

    def __init__(
        self,
        name: str,
        text: str,
        changed: Callable[[str], None] = lambda _: None,
        done: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.name = name
        self.text = text
        self.first_text = text
        self.caret, self.whole = len(text), True
        self.changed, self.done = changed, done

    def insert(self, typed: str) -> None:
        if typed := "".join(filter(str.isprintable, typed))[:LONGEST]:
            self._replace(self.caret, self.caret, typed)

    def select_all(self) -> None:
        self.caret, self.whole = len(self.text), True

    def move(self, motion: int) -> None:
        ends = {
            key.MOTION_LEFT: max(0, self.caret - 1),
            key.MOTION_RIGHT: min(len(self.text), self.caret + 1),
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: len(self.text),
        }
        if motion == key.MOTION_BACKSPACE:
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif motion == key.MOTION_DELETE:
            self._replace(self.caret, self.caret + 1, "")
        elif motion in ends:
            self.caret, self.whole = ends[motion], False

    def _replace(self, start: int, end: int, new: str) -> None:
        if self.whole:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + new + self.text[end:]
        self.caret, self.whole = start + len(new), False
        self.changed(self.text)


class News:
    """A message at the top of the field, which goes away by itself."""

    def __init__(self) -> None:
        self.text = ""
        self.colour = GREEN
        self._seconds = 0.0

    def tell(self, text: str) -> None:
        self._say(text, GREEN, NEWS_SECONDS)

    def warn(self, text: str) -> None:
        self._say(text, RED, TROUBLE_SECONDS)

    def insist(self, text: str) -> None:
        """It stays, and later news is added to it, until it has been `noticed`."""
        self._say(text, YELLOW, inf)

    def noticed(self) -> None:
        if self._seconds == inf:
            self._seconds = NEWS_SECONDS

    def clear(self) -> None:
        self.text, self._seconds = "", 0.0

    def advance(self, seconds: float) -> None:
        self._seconds -= seconds
        if self._seconds <= 0:
            self.clear()

    def _say(self, text: str, colour: str, seconds: float) -> None:
        if self._seconds == inf:
            self.text += f"\n{text}"
        else:
            self.text = text
            self.colour = colour
            self._seconds = seconds


def tip_place(width: float, height: float, widget: Edges, news: Edges | None) -> Point:
    """Its corner. It keeps off the side panel and off the news."""
    left, top, _, bottom = widget
    if within(SIDE, (left, top)):
        y = min(top, SCREEN_HEIGHT - height)
    else:
        y = bottom + AWAY if bottom + AWAY + height < PORT[3] else top - height
    x = max(min(left, SIDE[0] - width), AWAY)
    if news and x < news[2] and news[0] < x + width and y < news[3] and news[1] < y + height:
        y = news[3] + AWAY
    return x, y
