import sys

import arcade  # noqa: F401 (first, since it tells pyglet to do without a display)

if sys.platform == "linux":
    import pyglet.window.xlib  # noqa: F401 (pyglet.input counts on it, and only a display loads it)

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation


class Gamepad(Device):
    """A fake device, under pyglet's real Controller."""

    def __init__(self, player):
        super().__init__(None, "Fake")
        self.buttons = {
            name: Button(name) for name in ("a", "b", "x", "y", "start", "back", "rightshoulder")
        }
        self.axes = {name: AbsoluteAxis(name, -1000, 1000) for name in ("leftx", "lefty")}
        self.hats = {name: AbsoluteAxis(name, -1, 1) for name in ("hat_x", "hat_y")}
        self.hats["hat_y"].inverted = True  # as on Linux
        mapping = {name: Relation("button", n) for n, name in enumerate(self.buttons)}
        mapping |= {name: Relation("axis", n) for n, name in enumerate(self.axes)}
        mapping |= {"dpup": Relation("hat0", 1), "dpright": Relation("hat0", 2)}
        self.controller, self._gamepads = Controller(self, mapping), player.game.gamepads
        self._gamepads.on_connect(self.controller)

    def get_controls(self):
        return [*self.buttons.values(), *self.axes.values(), *self.hats.values()]

    def set(self, **values):
        for name, value in values.items():
            (self.buttons | self.axes | self.hats)[name].value = value

    def tap(self, *names):
        ways = {
            "up": ("hat_y", -1),
            "down": ("hat_y", 1),
            "left": ("hat_x", -1),
            "right": ("hat_x", 1),
        }
        for name in names:
            control, value = ways.get(name, (name, True))
            self.set(**{control: value})
            self.set(**{control: 0})

    def pull_out(self):
        self._gamepads.on_disconnect(self.controller)
