"""What differs between systems."""

from typing import Any

import arcade
from pyglet.display.base import Screen
from pyglet.gl import Config
from pyglet.window import Window


class _FlatWindow(Window):  # type: ignore[misc]
    """Without the depth buffer that arcade asks for, which is as large as the picture."""

    has_depth = False

    def __init__(self, *, config: Config, **options: Any) -> None:
        if not self.has_depth:
            config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class NativeWindow(arcade.Window, _FlatWindow):
    """The base of each system's window, and by itself the window where there is no display.

    A system's window also sends `on_close` for every way of quitting, and comes back from full
    screen as it was.
    """

    @staticmethod
    def pixels_per_point(screen: Screen) -> float:
        """A screen's size, divided by this, is in the units of a window's size."""
        return 1.0

    def with_place(self, symbol: int | None) -> int | None:
        """The symbol of the key event that is being sent, as a `Key` if it has a place."""
        return symbol

    def typed_at(self, place: int) -> str:
        """What the key at a place types in the player's layout. Empty if that is not known."""
        return ""

    def place_of_code(self, code: int) -> int | None:
        """The place of what pyglet calls `user_key(code)`."""
        return None

    def on_deactivate(self) -> None:
        """The window has lost the focus."""
