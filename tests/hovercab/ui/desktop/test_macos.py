"""The Mac's window over a stand-in for AppKit, so this shows only the game's side of it."""

import runpy
import sys
from unittest.mock import Mock

import pyglet.app
import pytest
from pyglet.libs import __path__ as pyglet_libs
from pyglet.window import key

from hovercab.ui.controls.keyboard import MAC_PLACES, place_of
from hovercab.ui.desktop import native


@pytest.fixture
def mac(monkeypatch):
    """The window, with the methods that it has added to the application's delegate."""

    class Window:
        def __init__(self):
            self._nswindow, self.activate, self.dispatch_event = Mock(), Mock(), Mock()

    added, cocoa = {}, Mock()
    delegate_class = cocoa._AppDelegate_Implementation._AppDelegate
    delegate_class.method = lambda _: lambda method: added.update({method.__name__: method})
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    monkeypatch.setattr(native, "NativeWindow", Window)
    monkeypatch.setattr(pyglet.app, "platform_event_loop", Mock())
    monkeypatch.setattr("signal.signal", Mock())
    return runpy.run_path(native.__file__.replace("native.py", "macos.py"))["MacWindow"](), added


def test_the_docks_quit_asks_the_window_and_ends_nothing(mac):
    window, added = mac
    assert added["applicationShouldTerminate_"](Mock(), Mock()) == 0
    window.dispatch_event.assert_called_once_with("on_close")


def test_a_key_that_pyglet_has_no_symbol_for_gets_its_place(mac):
    window, _ = mac
    window._application.currentEvent.return_value = Mock(type=lambda: 10, keyCode=lambda: 41)
    assert place_of(window.with_place(None)) == key.SEMICOLON


def test_the_letters_codes_agree_with_pyglets():
    codes = runpy.run_path(f"{pyglet_libs[0]}/darwin/quartzkey.py")
    letters = {code: ord(name[3]) for name, code in codes.items() if name[:-1] == "QZ_"}
    assert len(letters) == 36
    assert letters.items() <= MAC_PLACES.items()
