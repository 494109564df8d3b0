from pathlib import Path

import pytest
from arcade import MOUSE_BUTTON_LEFT, key

from hovercab.editor.document import Document
from hovercab.editor.lookout import Lookout
from hovercab.ui.editor.editing import Editing


class Author:
    """At the editor, with nothing but a mouse and keys."""

    def __init__(self, player):
        self.player, self.game, self.left = player, player.game, []
        self.game.leave = lambda: self.left.append("the game")

    def begin(self, path=None):
        document = Document.open(path) if path else None
        self.editing = Editing(self.game, lambda: self.left.append("the editor"), document)
        self.desk = self.editing.desk
        self.player.look()

    @property
    def text(self):
        return self.desk.bench.text.plain

    @property
    def widgets(self):
        return {widget.name: widget for widget in self.editing.scene.widgets}

    def mouse(self, *places, button=MOUSE_BUTTON_LEFT, modifiers=0):
        """Press at the first place of the screen, and let go at the last."""
        send, pixels = self.player.send, [(x, 400 - y) for x, y in places]
        send("on_mouse_motion", *pixels[0], 0, 0)
        send("on_mouse_press", *pixels[0], button, modifiers)
        for pixel in pixels[1:]:
            send("on_mouse_drag", *pixel, 1, 1, button, modifiers)
            self.game.on_update(0.01)
        send("on_mouse_release", *pixels[-1], button, modifiers)
        self.game.on_update(0.01)

    def drag(self, *points, **how):
        """In the field."""
        self.mouse(*(self.desk.camera.view.to_screen(*point) for point in points), **how)

    def click(self, *names):
        for name in names:
            widget = self.widgets[name]
            left, top, right, bottom = widget.box
            self.mouse(((left + right) / 2, (top + bottom) / 2))

    def press(self, symbol, modifiers=0):
        self.player.send("on_key_press", symbol, modifiers)
        self.player.send("on_key_release", symbol, modifiers)

    def ctrl(self, symbol):
        self.press(symbol, key.MOD_CTRL)

    def type(self, text):
        for letter in text:
            self.press(ord(letter.lower()))
            self.player.send("on_text", letter)
        self.press(key.ENTER)


@pytest.fixture
def author(player, tmp_path, monkeypatch, no_shipped_mods):
    """No pilot is sent off, and the clipboard is the test's own."""
    clipboard = [""]
    monkeypatch.setattr("hovercab.editor.folders.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(Lookout, "advance", lambda *_: None)
    monkeypatch.setattr(player.game, "set_clipboard_text", clipboard.append)
    monkeypatch.setattr(player.game, "get_clipboard_text", lambda: clipboard[-1])
    return Author(player)
