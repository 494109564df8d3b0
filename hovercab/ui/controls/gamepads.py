"""Gamepads, which come and go. Each button, trigger and direction is a signal with a level."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TYPE_CHECKING

from pyglet.math import Vec2

from hovercab.ui.controls.inputs import Source

if TYPE_CHECKING:
    from pyglet.input import Controller

DEAD_ZONE, WIDE_OPEN = 0.2, 0.9  # a stick never rests at 0, and seldom reaches 1


class Gamepads:
    """All gamepads that are plugged in.

    Only their events are read: pyglet's polled sticks are upside down, or stay at 0.
    """

    def __init__(
        self, moved: Callable[[Source, float], None], lost: Callable[[Hashable], None]
    ) -> None:
        self._moved, self._lost = moved, lost
        self._levels: dict[Source, float] = {}
        self.plugged: list[Hashable] = []
        self._watching = False

    def watch(self) -> None:
        """Open those that are there, and those that come."""
        from pyglet import input as devices  # it cannot be imported without a display

        if self._watching:
            return
        self._watching = True
        with suppress(OSError):  # a machine with no /dev/input
            self._manager = devices.ControllerManager()  # type: ignore[abstract, unused-ignore]
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: "Controller") -> None:
        from pyglet.input.base import DeviceException

        with suppress(DeviceException):  # another program has it
            pad.open()
            pad.push_handlers(self)
            self.plugged = [*(it for it in self.plugged if it is not pad), pad]

    def on_disconnect(self, pad: "Controller") -> None:
        self._levels = {s: level for s, level in self._levels.items() if s.device is not pad}
        self.plugged = [it for it in self.plugged if it is not pad]
        self._lost(pad)

    def on_button_press(self, pad: "Controller", button: str) -> None:
        self._set(pad, button, 1)

    def on_button_release(self, pad: "Controller", button: str) -> None:
        self._set(pad, button, 0)

    def on_trigger_motion(self, pad: "Controller", trigger: str, value: float) -> None:
        self._set(pad, trigger, value)

    def on_dpad_motion(self, pad: "Controller", way: Vec2) -> None:
        self.on_stick_motion(pad, "cross", way)

    def on_stick_motion(self, pad: "Controller", stick: str, way: Vec2) -> None:
        for name, value in (("up", way.y), ("down", -way.y), ("left", -way.x), ("right", way.x)):
            self._set(pad, f"{stick}_{name}", value)

    def _set(self, pad: "Controller", signal: str, value: float) -> None:
        level = min(1.0, max(0.0, (value - DEAD_ZONE) / (WIDE_OPEN - DEAD_ZONE)))
        if level != self._levels.get(source := Source(signal, pad), 0):
            self._levels[source] = level
            self._moved(source, level)
