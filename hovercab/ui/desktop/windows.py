"""The window on Windows."""

import ctypes
import sys
from ctypes.wintypes import HWND, UINT
from typing import Any

from pyglet.display.base import Screen
from pyglet.libs.win32 import constants
from pyglet.window.win32 import Win32EventHandler

from hovercab.ui.controls.keyboard import PC_PLACES, key_at
from hovercab.ui.desktop.native import NativeWindow

assert sys.platform == "win32"

SCANCODES = {place: code for code, place in PC_PLACES.items()}
TO_SCANCODE, TO_VIRTUAL_KEY = 0, 1  # what MapVirtualKey is asked for
KEEP_DEAD_KEYS = 4  # ToUnicode then leaves a half-typed letter alone
Placement = UINT * 11  # WINDOWPLACEMENT, which begins with its own size

user32, dwmapi = ctypes.WinDLL("user32"), ctypes.WinDLL("dwmapi")


class WindowsWindow(NativeWindow):
    """The game's window on Windows. Alt+F4 is the system's, and comes as `on_close`."""

    _place: int | None = None  # of the key whose message is being handled

    @staticmethod
    def pixels_per_point(screen: Screen) -> float:
        return screen.get_scale()

    def set_clipboard_text(self, text: str) -> None:
        """pyglet copies one UTF-16 unit for each character, though an emoji takes two."""
        units = memoryview(text.encode("utf-16-le", "surrogatepass")).cast("H")
        super().set_clipboard_text("".join(map(chr, units)))

    def typed_at(self, place: int) -> str:
        code, text = SCANCODES[place], ctypes.create_unicode_buffer(8)
        virtual_key = user32.MapVirtualKeyW(code, TO_VIRTUAL_KEY)
        user32.ToUnicode(virtual_key, code, bytes(256), text, len(text), KEEP_DEAD_KEYS)
        return text.value[:1]

    def place_of_code(self, code: int) -> int | None:
        return PC_PLACES.get(user32.MapVirtualKeyW(code, TO_SCANCODE))

    @Win32EventHandler(constants.WM_KEYDOWN)
    @Win32EventHandler(constants.WM_KEYUP)
    @Win32EventHandler(constants.WM_SYSKEYDOWN)
    @Win32EventHandler(constants.WM_SYSKEYUP)
    def _event_key(self, message: int, virtual_key: int, details: int) -> int | None:
        self._place = PC_PLACES.get(details >> 16 & 0x1FF)  # with the bit of an extended key
        try:
            return super()._event_key(message, virtual_key, details)
        finally:
            self._place = None

    def with_place(self, symbol: int | None) -> int | None:
        return key_at(self._place, symbol)

    def set_fullscreen(self, fullscreen: bool = True, *_: Any, **__: Any) -> None:
        """pyglet would go to the first display, and come back in the very first size."""
        if fullscreen and not self.fullscreen:
            self._placement = Placement(ctypes.sizeof(Placement))
            user32.GetWindowPlacement(HWND(self._hwnd), self._placement)
            super().set_fullscreen(True, self.get_window_screen())
        elif self.fullscreen and not fullscreen:
            super().set_fullscreen(False)
            user32.SetWindowPlacement(HWND(self._hwnd), self._placement)

    def flip(self) -> None:
        """In a window, pyglet switches vsync off and waits for nothing."""
        super().flip()
        if not self.fullscreen:
            dwmapi.DwmFlush()
