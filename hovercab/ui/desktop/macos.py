"""The window on macOS."""

import signal
from ctypes import CDLL, byref, c_bool, c_uint16, c_ulong, c_void_p
from typing import Any

import pyglet
from pyglet.app.cocoa import _AppDelegate_Implementation

from hovercab.ui.controls.keyboard import MAC_PLACES, key_at
from hovercab.ui.desktop.native import NativeWindow

KEY_CODES = {place: code for code, place in MAC_PLACES.items()}
GRAPHICS = "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices"
# AppKit's numbers:
KEY_DOWN, KEY_UP = 10, 11
TERMINATE_CANCEL = 0
MAY_FILL_SCREEN, FILLS_SCREEN = 1 << 7, 1 << 14


class MacWindow(NativeWindow):
    """The game's window on macOS."""

    _nswindow: Any

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._nswindow.setCollectionBehavior_(MAY_FILL_SCREEN)
        loop: Any = pyglet.app.platform_event_loop
        self._application = loop.NSApp

        # Cmd+Q, the menu and the Dock all ask this. Unanswered, they end the process on the spot.
        def applicationShouldTerminate_(*_: object) -> int:  # noqa: N802
            self.activate()
            self.dispatch_event("on_close")
            return TERMINATE_CANCEL

        delegate_class: Any = _AppDelegate_Implementation._AppDelegate
        delegate_class.method("Q@")(applicationShouldTerminate_)
        for delegate in (None, loop.appdelegate):  # so that AppKit looks at its methods again
            self._application.setDelegate_(delegate)
        # pyglet's handlers stop its timer and then ask the same, which may now be refused.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def typed_at(self, place: int) -> str:
        """The system fills in the text of a key event that is made and never sent."""
        graphics, length, text = CDLL(GRAPHICS), c_ulong(), (c_uint16 * 4)()
        make = graphics.CGEventCreateKeyboardEvent
        make.argtypes, make.restype = (c_void_p, c_uint16, c_bool), c_void_p
        if event := c_void_p(make(None, KEY_CODES[place], True)):
            graphics.CGEventKeyboardGetUnicodeString(event, c_ulong(4), byref(length), text)
            graphics.CFRelease(event)
        return "".join(map(chr, text[: length.value]))

    def with_place(self, symbol: int | None) -> int | None:
        event = self._application.currentEvent()
        is_key = event and event.type() in (KEY_DOWN, KEY_UP)
        return key_at(MAC_PLACES.get(event.keyCode()) if is_key else None, symbol)

    @property
    def fullscreen(self) -> bool:
        return bool(self._nswindow.styleMask() & FILLS_SCREEN)

    def set_fullscreen(self, fullscreen: bool = True, *_: Any, **__: Any) -> None:
        """As the green button does. pyglet would seize the display, and make a new window."""
        pyglet.clock.unschedule(self._fill_screen)
        pyglet.clock.schedule_once(self._fill_screen, 0, fullscreen)  # once AppKit is running

    def _fill_screen(self, _: float, wanted: bool) -> None:
        if wanted != self.fullscreen:
            self._nswindow.toggleFullScreen_(None)
