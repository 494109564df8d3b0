"""The window on X11, and so on Wayland too."""

import os
from collections.abc import Callable
from contextlib import suppress
from ctypes import POINTER, byref, c_int, c_uint, cast, create_string_buffer
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

from pyglet.display.base import Screen
from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib as untyped_xlib
from pyglet.window.xlib import XlibWindow

from hovercab.ui.controls.keyboard import PC_PLACES, key_at
from hovercab.ui.desktop.native import NativeWindow

xlib: Any = untyped_xlib

PLACES = {scancode + 8: place for scancode, place in PC_PLACES.items()}  # by X11's key codes
KEY_CODES = {place: code for code, place in PLACES.items()}
DEAD_KEYS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}
LAYOUT_BITS = 0x6000  # of a key event's state
USUAL_DPI = 96
FULL_SCREEN = "_NET_WM_STATE_FULLSCREEN"


def dpi_in(resources: bytes) -> int:
    """pyglet's own reading fails on a fraction."""
    for line in resources.splitlines():
        name, _, value = line.partition(b":")
        with suppress(ValueError, OverflowError):
            if name.strip() == b"Xft.dpi" and (dpi := round(float(value))) > 0:
                return dpi
    return USUAL_DPI


def _dpi_of(screen: Any) -> int:
    return dpi_in(xlib.XResourceManagerString(screen.display._display) or b"")


XlibScreen.get_dpi = _dpi_of  # type: ignore[method-assign, assignment]


class _CountedInBytes(str):
    """Text for pyglet's clipboard, which hands out only as many bytes as the text is long."""

    __slots__ = ()

    def __len__(self) -> int:
        return len(self.encode())


class X11Window(NativeWindow):
    """The game's window on Linux."""

    _x_display: Any
    _x_ic: Any
    _window: int
    _get_root: Callable[[], int]
    get_single_property: Callable[[int, int, int], tuple[Any, int, int]]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._held: dict[int, int | None] = {}  # symbols, by key code
        self._unmanaged_box: tuple[int, ...] | None = None  # to come back to from full screen
        super().__init__(*arguments, **options)

    @staticmethod
    def pixels_per_point(screen: Screen) -> float:
        return screen.get_scale()

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(_CountedInBytes(text))

    def get_clipboard_text(self) -> str:
        text: str = super().get_clipboard_text()
        return text[:]  # a plain one again

    def typed_at(self, place: int) -> str:
        event, state = xlib.XEvent().xkey, c_uint()
        unused = [byref(kind()) for kind in (xlib.Window,) * 2 + (c_int,) * 4]
        xlib.XQueryPointer(self._x_display, self._window, *unused, byref(state))
        event.type, event.display = xlib.KeyPress, self._x_display
        event.keycode, event.state = KEY_CODES[place], state.value & LAYOUT_BITS
        text, symbol = create_string_buffer(16), xlib.KeySym()
        xlib.Xutf8LookupString(self._x_ic, event, text, 15, byref(symbol), byref(c_int()))
        return DEAD_KEYS.get(symbol.value) or text.value.decode(errors="ignore")

    def place_of_code(self, code: int) -> int | None:
        return PLACES.get(code)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        """A key goes up as it went down, though Shift or the layout has changed since."""
        text, symbol = XlibWindow._event_text_symbol(self, event)
        code = event.xkey.keycode
        if code not in self._held:
            self._held[code] = key_at(PLACES.get(code), symbol)
            getattr(self, "pressed_keys", set()).discard(self._held[code])  # so it is no repeat
        return text, self._held.pop(code) if event.type == xlib.KeyRelease else self._held[code]

    def on_deactivate(self) -> None:
        self._held.clear()  # no release will come

    @property
    def fullscreen(self) -> bool:
        states = self._property(self._window, "_NET_WM_STATE")
        return self._unmanaged_box is not None or self._atom(FULL_SCREEN) in states

    def set_fullscreen(self, fullscreen: bool = True, *_: Any, **__: Any) -> None:
        """pyglet would make a new window. The window manager keeps this one's size and place."""
        root, screen = self._get_root(), self.screen
        if self._atom(FULL_SCREEN) in self._property(root, "_NET_SUPPORTED"):
            wish = fullscreen, self._atom(FULL_SCREEN)
            self._send(root, self._window, "_NET_WM_STATE", wish, xlib.SubstructureRedirectMask)
        elif fullscreen != self.fullscreen:
            box = self._unmanaged_box or (screen.x, screen.y, screen.width, screen.height)
            before = *self.get_location(), *self.get_framebuffer_size()
            self._unmanaged_box = before if fullscreen else None
            xlib.XMoveResizeWindow(self._x_display, self._window, *box)

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet fails on up to three types, which come in the message itself."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:
            types = self._property(source, "XdndTypeList")
        files = self._atom("text/uri-list")
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet fails on a drop that has no files, and never tells the source that it is done."""
        if self._xdnd_format:
            XlibWindow._event_drag_drop(self, event)
        else:
            self._finish_drop(taken=False)

    def parse_filenames(self, uris: str) -> list[str]:
        """pyglet calls this once it has the dropped list."""
        self._finish_drop(taken=True)
        return paths_in(uris)

    def _finish_drop(self, *, taken: bool) -> None:
        answer = self._window, taken, self._atom("XdndActionCopy") if taken else 0
        self._send(self._xdnd_source, self._xdnd_source, "XdndFinished", answer)

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._x_display, name.encode(), False))

    def _property(self, window: int, name: str) -> list[int]:
        """A list of atoms."""
        data, count, _ = self.get_single_property(window, self._atom(name), self._atom("ATOM"))
        atoms = cast(data, POINTER(xlib.Atom))[:count] if data else []
        xlib.XFree(data)
        return atoms

    def _send(self, to: int, about: int, name: str, words: tuple[int, ...], mask: int = 0) -> None:
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = about, self._atom(name)
        message.data.l[: len(words)] = words
        xlib.XSendEvent(self._x_display, to, False, mask, byref(event))
        xlib.XFlush(self._x_display)


def paths_in(uris: str) -> list[str]:
    """The local files of a `text/uri-list`. Their names may be in any encoding."""
    local = (line for line in uris.splitlines() if line.startswith(("file:", "/")))
    paths = (urlsplit(uri.replace("?", "%3F"), allow_fragments=False).path for uri in local)
    return [os.fsdecode(unquote_to_bytes(path)) for path in paths]
