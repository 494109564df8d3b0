"""A gamepad as a mouse, for a scene that is worked by pointing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, Window

from components.units import SCREEN_HEIGHT
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import fill, stroke
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, WHITE
from hovercab.ui.controls.inputs import PRESSED, Source

if TYPE_CHECKING:
    from hovercab.ui.drawing.screen import Screen

BUTTONS = {"a": MOUSE_BUTTON_LEFT, "x": MOUSE_BUTTON_RIGHT, "y": MOUSE_BUTTON_MIDDLE}
WHEEL = {"leftshoulder": -1, "rightshoulder": 1}
SPEEDS = {"leftstick": 300.0, "cross": 40.0}  # units/s


class StickPointer:
    """Turns sticks and buttons into the window's own mouse events, so a scene needs no others."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._levels: dict[int | str, float] = {}
        self.place: tuple[float, float] | None = None  # in the window's points, while it is in use

    def take(self, source: Source, level: float) -> bool:
        """Say whether the signal was one of its own."""
        name = str(source.signal)
        if name not in BUTTONS and name not in WHEEL and name.split("_")[0] not in SPEEDS:
            return False
        was_down, self._levels[name] = self._levels.get(name, 0) >= PRESSED, level
        x, y = self.place = self.place or (self._window.width / 2, self._window.height / 2)
        if name in BUTTONS and was_down != (level >= PRESSED):
            self._send("release" if was_down else "press", x, y, BUTTONS[name], 0)
        elif name in WHEEL and level >= PRESSED:
            self._send("scroll", x, y, 0, WHEEL[name])
        return True

    def let_go(self) -> None:
        self._levels.clear()

    def advance(self, seconds: float) -> None:
        if not (self.place and self._levels):
            return
        width, height = self._window.get_size()
        dx, dy = (
            self._push(more, less) * seconds * height / SCREEN_HEIGHT
            for more, less in (("right", "left"), ("up", "down"))
        )
        if dx or dy:
            x, y = self.place
            self.place = min(max(x + dx, 0), width - 1), min(max(y + dy, 1), height)
            self._send("motion", *self.place, dx, dy)

    def draw(self, screen: Screen) -> None:
        if self.place:
            screen.put(arrow(), *screen.in_units(*self.place, self._window.get_size()))

    def _push(self, more: str, less: str) -> float:
        """Squared, so that a light touch is precise."""
        return sum(
            sign * speed * self._levels.get(f"{stick}_{way}", 0.0) ** 2
            for stick, speed in SPEEDS.items()
            for way, sign in ((more, 1), (less, -1))
        )

    def _send(self, event: str, *values: float) -> None:
        self._window.dispatch_event(f"on_mouse_{event}", *values)


@sprite
def arrow(canvas: skia.Canvas) -> Edges:
    """Its origin is its tip."""
    path = skia.Path().moveTo(0, 0).lineTo(0, 12).lineTo(3.2, 8.8).lineTo(8.4, 8.4).close()
    canvas.drawPath(path, stroke(INK, 2))
    canvas.drawPath(path, fill(WHITE))
    return -2, -3, 11, 15
