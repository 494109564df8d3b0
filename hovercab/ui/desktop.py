"""What the desktop asks of any game's window: a size, the focus, full screen. And its quirks."""

from math import inf

import arcade
import pyglet
from pyglet.image import ImageData

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, STEP
from hovercab.art.icon import paint_icon
from hovercab.loading.library import Library
from hovercab.ui.drawing.screen import Size, letterbox

FIRST_SIZE = 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT
ICON_SIDES = 32, 128
HIDDEN_FRAME = 0.1  # seconds
FOCUS_GRACE = 0.05  # seconds. On its way to a window, the focus may first be reported as lost.


def first_size() -> Size:
    """Two pixels a unit, or on a smaller display most of it."""
    width, height = arcade.get_display_size()
    if width >= FIRST_SIZE[0] and height >= FIRST_SIZE[1]:
        return FIRST_SIZE
    return letterbox(width * 7 // 8, height * 7 // 8)[2:]


class DesktopWindow(arcade.Window):
    # arcade does not hand `file_drops` on to pyglet, which keeps it under this name.
    _file_drops = property(lambda _: True, lambda *_: None)

    def __init__(self, size: Size, title: str) -> None:
        self._until_away, self._size_as_a_window = inf, size
        super().__init__(
            *size,
            title,
            resizable=True,
            antialiasing=False,  # the edges are smoothed as the pictures are baked
            vsync=True,
            update_rate=STEP,
            draw_rate=STEP,
            enable_polling=False,
        )

    def player_left(self) -> None:
        """The focus has gone elsewhere, or the window is being closed."""

    def release_keys(self) -> None:
        """The window will not hear of their release."""
        # On X11, pyglet would take the next press of a key that it thinks is down for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    def match_full_screen(self, wanted: bool) -> None:
        if wanted == self.fullscreen:
            return
        self.release_keys()
        if wanted:
            self._size_as_a_window = self.get_size()
            self.set_fullscreen(True)
        else:
            self.set_fullscreen(False)
            self.set_size(*self._size_as_a_window)  # pyglet goes back to the very first size

    def show_icon(self, library: Library) -> None:
        pixels = {side: paint_icon(library, side)[::-1].tobytes() for side in ICON_SIDES}
        self.set_icon(*(ImageData(side, side, "RGBA", data) for side, data in pixels.items()))

    def leave(self) -> None:
        pyglet.app.exit()

    def on_update(self, delta_time: float) -> None:
        if self._until_away <= 0:
            self._until_away = inf
            self.player_left()
        self._until_away -= delta_time

    def on_deactivate(self) -> None:
        self.release_keys()
        self._until_away = FOCUS_GRACE

    def on_activate(self) -> None:
        self._until_away = inf

    def on_hide(self) -> None:
        """Nobody sees the frames, and no display holds them back."""
        self.set_update_rate(HIDDEN_FRAME)

    def on_show(self) -> None:
        self.set_update_rate(STEP)

    def on_close(self) -> None:
        self.player_left()
        super().on_close()
