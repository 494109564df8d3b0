"""The ruler: what a path would earn and take to fly, its tool, its reading and its panel."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import ceil, dist, inf, isfinite, sqrt

from msgspec.structs import asdict, replace

from components.base import Value
from components.flight import Fuel, Thrusters, Weight
from components.shapes import Point
from components.units import NORMAL_GRAVITY
from hovercab.art.interface.editor import controls, marks
from hovercab.art.style import INK, WHITE, YELLOW
from hovercab.editor.forms.field import FormField
from hovercab.editor.forms.rows import field_row, heading, note
from hovercab.editor.layout import PORT
from hovercab.editor.state import EditorState
from hovercab.editor.text.items import numeral
from hovercab.editor.text.rows import Text
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.view.pen import PINK, Pen
from hovercab.editor.widgets import Row
from hovercab.editor.workspace import Workspace
from hovercab.loading.parsing.numbers import read_number
from hovercab.loading.shifts.description import Shift
from hovercab.render.changing_text import put_figures
from hovercab.ui.drawing.screen import Screen
from systems.shared.money import fare_between

USUAL_METRES = 1 / 8  # to a unit, which makes the cab 4 m long
LANDING_SECONDS = 0.5
SIDE_JET_SHARE = 0.85  # of the way across: the gear's drag does the rest of the braking
READING_WIDTH, READING_PITCH = 92.0, 9.5
PICTURE_VALUES = {"x": -100_000, "y": -100_000, "width": 10, "strength": 5}  # and the least of each


class Measurement(Value):
    """What a path would earn, and take to fly."""

    units: float
    fare: int  # in cents. It goes by the straight line from the first point to the last.
    seconds: float  # `inf`, if its jets alone will not take the craft there
    tanks: float


class Ruler:
    """The path that has been clicked out, and the scale. They outlast the tool."""

    def __init__(self) -> None:
        self.points: list[Point] = []
        self.known: tuple[Point, Point] | None = None  # the ends of a thing of known length
        self.metres_per_unit = USUAL_METRES

    @property
    def known_metres(self) -> float:
        return dist(*self.known) * self.metres_per_unit if self.known else 0.0

    def calibrate(self, metres: float) -> None:
        if self.known and metres > 0:
            self.metres_per_unit = metres / dist(*self.known)


def measure(points: Sequence[Point], shift: Shift) -> Measurement:
    legs = list(pairwise(points))
    seconds, tanks = _cost(legs, shift)
    return Measurement(
        units=sum(dist(*leg) for leg in legs),
        fare=fare_between(points[0], points[-1]) if legs else 0,
        seconds=seconds,
        tanks=tanks,
    )


def _cost(legs: Sequence[tuple[Point, Point]], shift: Shift) -> tuple[float, float]:
    """As if the craft sped up along a part of the way and braked along the rest, in calm air."""
    jets, tank = shift.craft.find(Thrusters), shift.craft.find(Fuel)
    if not (jets and tank):
        return inf, inf
    gravity = NORMAL_GRAVITY * shift.gravity if shift.craft.find(Weight) else 0.0
    across, up_and_down = (sum(abs(b[axis] - a[axis]) for a, b in legs) for axis in (0, 1))
    sideways = _seconds(across, jets.side, jets.side)
    seconds = max(sideways, _seconds(up_and_down, jets.up - gravity, gravity + jets.down))
    if seconds == inf:
        return inf, inf
    pushed = gravity * seconds + SIDE_JET_SHARE * jets.side * sideways
    return seconds + LANDING_SECONDS, jets.burn * pushed / jets.up / tank.capacity


def _seconds(way: float, push: float, brake: float) -> float:
    if min(push, brake) <= 0:
        return inf if way else 0.0
    return sqrt(2 * way * (1 / push + 1 / brake))


class Measure(Tool):
    """The ruler's tool. A click adds to the path, and a drag marks a known length."""

    shows_grid = False

    def __init__(self, work: Workspace, ruler: Ruler) -> None:
        super().__init__(work)
        self.ruler, self.trail = ruler, [*ruler.points]
        self._start: Point = (0, 0)

    def hover(self, pointer: Pointer) -> None:
        self.trail = [*self.ruler.points, pointer.at]

    def press(self, pointer: Pointer) -> None:
        self._start, self.to_type = pointer.at, ""

    def drag(self, pointer: Pointer) -> None:
        if dist(pointer.at, self._start) > pointer.reach:
            self.ruler.known = (self._start, pointer.at)
            self.to_type = "ruler.METRES"

    def release(self, pointer: Pointer) -> None:
        if not self.to_type:
            self.ruler.points.append(self._start)
        self.hover(pointer)

    def cancel(self) -> bool:
        busy, self.ruler.points = bool(self.ruler.points), []
        super().cancel()
        return busy


def draw_ruler(screen: Screen, pen: Pen, state: EditorState, tool: Measure) -> None:
    ruler, words = tool.ruler, state.game.language
    if ruler.known:
        pen.path(ruler.known, PINK)
        for end in ruler.known:
            pen.put(marks.handle("size"), end)
    if len(tool.trail) < 2:
        return
    found = measure(tool.trail, state.work.now.checked.shift)
    metres = f"{found.units * ruler.metres_per_unit:.1f}"
    can_fly = isfinite(found.seconds)
    lines = [
        state.text("ruler_length", units=round(found.units), metres=metres),
        state.text("ruler_fare", fare=words.money(found.fare)),
    ]
    if can_fly:
        lines.append(
            state.text("ruler_cost", seconds=ceil(found.seconds), fuel=ceil(100 * found.tanks))
        )
    x, y = state.camera.view.to_screen(*tool.trail[-1])
    height = READING_PITCH * len(lines) + 4
    x = min(max(x + 10, 2), PORT[2] - READING_WIDTH - 2)
    y = min(max(y + 10, PORT[1] + 2), PORT[3] - height - 2)
    screen.put(controls.plate(READING_WIDTH, height, INK), x, y, alpha=0.9)
    for index, line in enumerate(lines):
        top = y + 2 + (index + 0.5) * READING_PITCH
        put_figures(screen, line, x + 4, top, 7, WHITE if index else YELLOW, READING_WIDTH - 8)


def ruler_rows(state: EditorState, ruler: Ruler) -> Iterator[Row]:
    yield note(state.text("hint_ruler"))
    yield heading(state.text("scale", metres=f"{100 * ruler.metres_per_unit:.4g}"))
    if ruler.known:
        yield _number(state, "ruler", "METRES", round(ruler.known_metres, 2), 1, ruler.calibrate)
    if state.underlay:
        yield heading(state.text("picture"))
        for name in PICTURE_VALUES:
            value = asdict(state.underlay)[name]
            yield _number(state, "picture", name, value, 10, partial(_place, state, name))


def _place(state: EditorState, name: str, value: float) -> None:
    if state.underlay:
        value = min(value, 100) if name == "strength" else value
        state.underlay = replace(state.underlay, **{name: max(value, PICTURE_VALUES[name])})


def _number(
    state: EditorState,
    group: str,
    name: str,
    value: float,
    step: float,
    take: Callable[[float], None],
) -> Row:
    """One that is no part of the shift."""

    def write(typed: str) -> Text:
        take(read_number(typed.strip(), name))
        return state.work.text

    return field_row(state, FormField(name, numeral(value), write, group, step=step))
