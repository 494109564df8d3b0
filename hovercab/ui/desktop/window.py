"""What the desktop asks of any game's window: a size, a frame rate, the focus, its keys."""

import sys
from collections.abc import Iterable
from math import inf
from typing import TYPE_CHECKING, Any

import arcade
import pyglet
from arcade import key
from arcade.gl import Program
from pyglet.image import ImageData

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, STEP
from hovercab.art.pen import font
from hovercab.loading.library import Library
from hovercab.ui.controls.keyboard import PC_PLACES, USER_KEY_SHIFT, Key
from hovercab.ui.drawing.screen import Size, letterbox

if TYPE_CHECKING or arcade.headless:
    from hovercab.ui.desktop.native import NativeWindow
elif sys.platform == "win32":
    from hovercab.ui.desktop.windows import WindowsWindow as NativeWindow
elif sys.platform == "darwin":
    from hovercab.ui.desktop.macos import MacWindow as NativeWindow
else:
    from hovercab.ui.desktop.x11 import X11Window as NativeWindow

FIRST_SIZE = 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT
ROOM_FOR_BARS = 80  # the window's title and the desktop's panel
ICON_SIDES = 32, 128 if sys.platform == "darwin" else 64  # pyglet is slow to convert them
# In seconds:
HIDDEN_FRAME, SHORTEST_FRAME = 0.1, 0.001
FOCUS_GRACE = 0.05  # on its way to a window, the focus may first be reported as lost

KEY_EVENTS = "on_key_press", "on_key_release"
ENDING_IN_MODIFIERS = *KEY_EVENTS, "on_mouse_press", "on_mouse_drag", "on_mouse_release"
COMMAND_KEYS = {key.LCOMMAND: key.LCTRL, key.RCOMMAND: key.RCTRL}


def first_size() -> Size:
    screen = pyglet.display.get_display().get_default_screen()
    scale = NativeWindow.pixels_per_point(screen)
    return size_within(int(screen.width / scale), int(screen.height / scale))


def size_within(width: int, height: int) -> Size:
    """Two points a unit, or on a smaller display most of it."""
    if width >= FIRST_SIZE[0] and height >= FIRST_SIZE[1] + ROOM_FOR_BARS:
        return FIRST_SIZE
    return letterbox(width * 7 // 8, height * 7 // 8)[2:]


def frame_seconds(rates: Iterable[float]) -> float:
    """A little less than the fastest display takes, so that it is vsync that sets the pace."""
    fastest = max(rates, default=0)
    return 0.95 / fastest if 20 <= fastest <= 1 / SHORTEST_FRAME else STEP


class DesktopWindow(NativeWindow):
    """A resizable window that draws once for each refresh of the display.

    Every way of quitting comes as `on_close`, which a handler may take to ask first.
    """

    # arcade does not hand `file_drops` on to pyglet, which keeps it under this name.
    _file_drops = property(lambda _: True, lambda *_: None)

    def __init__(self, size: Size, title: str) -> None:
        self._until_away, self._frame_seconds = inf, STEP
        self._labels: dict[int, str] = {}
        super().__init__(
            *size,
            title,
            resizable=True,
            antialiasing=False,  # the edges are smoothed as the pictures are baked
            vsync=True,
            update_rate=SHORTEST_FRAME,
            draw_rate=SHORTEST_FRAME,  # or arcade would drop a frame that comes a little early
            enable_polling=False,
        )
        # arcade's own shaders take 13 MB, and the game uses none.
        for program in vars(self.ctx).values():
            if isinstance(program, Program):
                program.delete()  # type: ignore[no-untyped-call]
        modes = (screen.get_mode() for screen in self.display.get_screens())
        self._frame_seconds = frame_seconds(mode.rate or 0 for mode in modes if mode)
        self.on_show()

    def player_left(self) -> None:
        """The focus has gone elsewhere, or the window is being closed."""

    def release_keys(self) -> None:
        """The window will not hear of their release."""

    def toggle_full_screen(self) -> None:
        self.set_fullscreen(not self.fullscreen)

    def label_at(self, place: int) -> str:
        """What the player's keyboard shows there. Empty for a key that does not type."""
        if place in PC_PLACES.values() and place not in self._labels:
            typed = self.typed_at(place)
            # Keyboards of scripts that the font lacks also show the US letters.
            if len(typed) != 1 or not typed.isprintable() or not font(8).unicharToGlyph(ord(typed)):
                typed = chr(place)
            self._labels[place] = typed if typed == "ß" else typed.upper()
        return self._labels.get(place, "")

    def place_of_symbol(self, symbol: int) -> int:
        """Where the player's layout has the key that pyglet calls so."""
        if code := symbol >> USER_KEY_SHIFT:
            return self.place_of_code(code) or symbol
        places = {ord(typed): p for p in PC_PLACES.values() if len(typed := self.typed_at(p)) == 1}
        return places.get(symbol, symbol) if key.SPACE < symbol <= key.ASCIITILDE else symbol

    def show_icon(self, library: Library) -> None:
        from hovercab.art.icon import paint_icon  # the title does not wait for it

        pixels = {side: paint_icon(library, side)[::-1].tobytes() for side in ICON_SIDES}
        self.set_icon(*(ImageData(side, side, "RGBA", data) for side, data in pixels.items()))

    def leave(self) -> None:
        pyglet.app.exit()

    def dispatch_event(self, event: str, *arguments: Any) -> None:
        """Every handler hears a Mac's Cmd as Ctrl, and none hears a key that has no symbol."""
        if event in KEY_EVENTS:
            self._labels.clear()  # it may have switched the layout
            symbol = self.with_place(arguments[0])
            if symbol is None or (event == "on_key_press" and self._obey_mac(symbol, arguments[1])):
                return
            if symbol in COMMAND_KEYS:
                if event == "on_key_release":
                    self.release_keys()  # while Cmd is down, macOS tells of no other's release
                symbol = Key(COMMAND_KEYS[symbol], symbol)
            arguments = symbol, arguments[1]
        if event in ENDING_IN_MODIFIERS and arguments[-1] & key.MOD_COMMAND:
            arguments = *arguments[:-1], arguments[-1] & ~key.MOD_COMMAND | key.MOD_CTRL
        super().dispatch_event(event, *arguments)

    def _obey_mac(self, symbol: int, modifiers: int) -> bool:
        """Say whether it was Cmd+Q or Ctrl+Cmd+F."""
        held = modifiers & (key.MOD_COMMAND | key.MOD_CTRL)
        if (symbol, held) == (key.Q, key.MOD_COMMAND):
            self.dispatch_event("on_close")
        elif (symbol, held) == (key.F, key.MOD_COMMAND | key.MOD_CTRL):
            self.toggle_full_screen()
        else:
            return False
        return True

    def on_update(self, delta_time: float) -> None:
        if self._until_away <= 0:
            self._until_away = inf
            self.player_left()
        self._until_away -= delta_time

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self.release_keys()
        self._until_away = FOCUS_GRACE

    def on_activate(self) -> None:
        self._until_away = inf
        self._labels.clear()

    def on_hide(self) -> None:
        """Nobody sees the frames, and no display holds them back."""
        self.set_update_rate(HIDDEN_FRAME)

    def on_show(self) -> None:
        self.set_update_rate(self._frame_seconds)

    def on_close(self) -> None:
        self.player_left()
        super().on_close()
