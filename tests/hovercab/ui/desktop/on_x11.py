"""Works a real window as a desktop would, and prints what came of it. `test_x11` runs this."""

import json
import time
from types import SimpleNamespace

import hovercab.ui  # noqa: F401

# isort: split
from pyglet.libs.x11 import xlib
from pyglet.window import key

from hovercab.ui.controls.keyboard import place_of
from hovercab.ui.desktop.window import DesktopWindow, first_size
from hovercab.ui.desktop.x11 import dpi_in, paths_in

window = DesktopWindow(first_size(), "Test")
seen = {"first size": window.get_framebuffer_size()}


def wait_for_size(wanted):
    deadline = time.monotonic() + 20
    while window.get_framebuffer_size() != wanted and time.monotonic() < deadline:
        window.dispatch_events()
        time.sleep(0.01)
    return window.get_framebuffer_size()


def key_event(kind, code, state=0):
    event = xlib.XEvent()
    event.xkey.type, event.xkey.display = kind, window._x_display
    event.xkey.window, event.xkey.keycode, event.xkey.state = window._window, code, state
    window.dispatch_platform_event(event)
    window.dispatch_events()


def drag(*types):
    enter = [window._window, 5 << 24, *map(window._atom, types), 0, 0, 0][:5]
    message = SimpleNamespace(xclient=SimpleNamespace(data=SimpleNamespace(l=enter)))
    window._event_drag_enter(message)
    window._event_drag_drop(message)
    return bool(window._xdnd_format)


xlib.XResizeWindow(window._x_display, window._window, 701, 503)
sizes = [wait_for_size((701, 503))]
for wanted in ((1200, 900), (701, 503)):
    window.toggle_full_screen()
    sizes.append(wait_for_size(wanted))
seen["sizes"] = sizes

window.set_clipboard_text("né 🟩 end")
utf8, pasted = window._atom("UTF8_STRING"), window._atom("PASTED")
other = xlib.XCreateSimpleWindow(window._x_display, window._get_root(), 0, 0, 1, 1, 0, 0, 0)
asked = xlib.XEvent()
request = asked.xselectionrequest
request.type, request.display, request.requestor = xlib.SelectionRequest, window._x_display, other
request.selection, request.target, request.property = window._atom("CLIPBOARD"), utf8, pasted
window._event_selection_request(asked)
data, size, _ = window.get_single_property(other, pasted, utf8)
seen["pasted"] = bytes(data[:size]).decode(errors="replace")

presses = seen["presses"] = []
window.push_handlers(on_key_press=lambda it, _: presses.append(chr(it) + chr(place_of(it))))
RUSSIAN = 1 << 13
key_event(xlib.KeyPress, 25)
key_event(xlib.KeyRelease, 25, RUSSIAN)
key_event(xlib.KeyPress, 25)
key_event(xlib.KeyPress, 52, RUSSIAN)
seen["labels"] = "".join(window.label_at(ord(place)) for place in "wasd[")
seen["places"] = [chr(window.place_of_symbol(it)) for it in (key.Z, key.user_key(47))]

seen["drags"] = [drag("text/uri-list"), drag("a", "b", "text/uri-list"), drag("text/plain")]
seen["paths"] = paths_in("# note\r\nfile:///a%20b/c#1?.zip\r\nfile://pc/caf%E9\r\nhttp://x/y\r\n")
values = b"105.599609375", b"\t144", b"0", b"nan", b"inf", b"large"
seen["dpi"] = [dpi_in(b"Xft.hinting: 1\nXft.dpi:" + value) for value in values]
print(json.dumps(seen))
