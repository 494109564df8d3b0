"""Fares: the tool that adds riders, their arrows in the field, and their list in the side panel."""

from collections.abc import Iterator
from functools import partial
from math import dist

from components.shapes import Point
from hovercab.art.interface.editor import controls, marks
from hovercab.art.style import PALE, RED, WHITE, YELLOW
from hovercab.editor.forms.field import FormField
from hovercab.editor.forms.rows import icon_button, note, value_widget, wide_button
from hovercab.editor.layout import LEFT, ROW
from hovercab.editor.state import EditorState
from hovercab.editor.text import riders
from hovercab.editor.text.riders import UP, Ride, rides_in, with_ride
from hovercab.editor.text.rows import Text
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.view.pen import MOST_MARKED, Pen
from hovercab.editor.widgets import Row, Widget
from hovercab.editor.workspace import Workspace

NEAR_A_STOP = 40.0
ANYONE = "anyone"


class AddFare(Tool):
    """The tool that adds a ride from a pad to another or to the gate: by two clicks, or a drag."""

    tab, shows_grid = "riders", False

    def __init__(self, work: Workspace) -> None:
        super().__init__(work)
        self.origin: str | None = None
        self.stop: str | None = None

    def hover(self, pointer: Pointer) -> None:
        stops = self.work.now.stops
        near = min(stops, key=lambda name: dist(stops[name], pointer.at))
        is_near = dist(stops[near], pointer.at) <= max(NEAR_A_STOP, 3 * pointer.reach)
        self.stop = near if is_near and (near != UP or self.origin) else None
        end = stops[self.stop] if self.stop else pointer.at
        self.trail = [stops[self.origin], end] if self.origin in stops else []

    def press(self, pointer: Pointer) -> None:
        self.hover(pointer)
        self.origin = self.origin or self.stop

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hover(pointer)
        if self.origin and self.stop and self.stop != self.origin:
            self.work.edit(with_ride(self.work.text, Ride(self.origin, self.stop)))
            self.cancel()

    def cancel(self) -> bool:
        self.origin = None
        return super().cancel()


def draw_fares(pen: Pen, state: EditorState) -> None:
    stops = state.work.now.stops
    tool = state.tool
    seen = list[tuple[Point, Point]]()
    for number, ride in enumerate(rides_in(state.work.text)[:MOST_MARKED], start=1):
        if (a := stops.get(ride.origin)) and (b := stops.get(ride.destination)):
            pen.arrow(a, b, WHITE, head=0.7)
            along = 0.25 + 0.08 * (seen.count((a, b)) % 4)  # a shared arrow's numbers are in a row
            seen.append((a, b))
            place = a[0] + (b[0] - a[0]) * along, a[1] + (b[1] - a[1]) * along
            pen.put(marks.badge(str(number), YELLOW), place)
    if isinstance(tool, AddFare):
        for name, stop in stops.items():
            colour = YELLOW if name in (tool.origin, tool.stop) else WHITE
            if name != UP or tool.origin:
                pen.put(marks.ring(13, colour), stop)


def rider_rows(state: EditorState) -> Iterator[Row]:
    work, text = state.work, state.work.text
    if not (pads := list(work.now.checked.pads)):
        yield note(state.text("riders_need_pads"))
    else:

        def add() -> None:
            work.edit(riders.with_ride(text, riders.next_ride(text, pads)))

        yield wide_button(state, "add_rider", add)
    rides = riders.rides_in(text)
    yield from (_row(state, index, ride, len(rides)) for index, ride in enumerate(rides))
    if pads:
        yield note(state.text("riders_note"))


def _row(state: EditorState, index: int, ride: Ride, count: int) -> Row:
    work, text = state.work, state.work.text
    name = f"rider{index + 1}"
    pads = tuple(map(str, work.now.checked.pads))

    def value(part: str, choices: tuple[str, ...], x: float, width: float) -> Widget:
        def write(word: str) -> Text:
            new = ride._replace(**{part: "" if word == ANYONE else word})
            return riders.changed(text, index, new)

        now = ride._asdict()[part] or ANYONE
        folder = "passengers" if part == "who" else ""
        field = FormField(part, now, write, name, choices=choices or (now,), folder=folder)
        colour = WHITE if now in choices else RED
        return value_widget(state, field, LEFT + x, width, state.text(f"rider_{part}"), colour)

    can_rise = index > 0 and not (index == count - 1 and ride.destination == UP)
    rise = partial(riders.swapped, text, index - 1, index) if can_rise else None
    return [
        value("origin", pads, 0, 17),
        Widget("", LEFT + 18, 0, controls.words("→", 8, ROW, PALE, bold=True)),
        value("destination", (*pads, UP), 26, 27),
        value("who", (ANYONE, *work.catalogue.names("passengers")), 55, 40),
        icon_button(state, name, "up", 97, rise, "earlier"),
        icon_button(state, name, "close", 109, partial(riders.without, text, index), "delete"),
    ]
