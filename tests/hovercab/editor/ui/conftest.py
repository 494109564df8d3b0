from pathlib import Path
from types import SimpleNamespace

import pytest
from arcade import MOUSE_BUTTON_LEFT, key

from hovercab.editor.document import Document
from hovercab.editor.proof.prover import Prover, Request
from hovercab.editor.proof.worker import answer
from hovercab.editor.session import EditorSession
from tests.helpers import TWO_PADS


class Author:
    """At the editor, with nothing but a mouse and keys."""

    def __init__(self, player):
        self.player, self.game, self.left = player, player.game, []
        self.game.leave = lambda: self.left.append("the game")

    def begin(self, path=None):
        document = Document.open(path) if path else None
        self.editing = EditorSession(self.game, lambda: self.left.append("the editor"), document)
        self.state = self.editing.state
        self.player.look()

    @property
    def text(self):
        return self.state.work.text.plain

    @property
    def widgets(self):
        return {widget.name: widget for widget in self.editing.scene.panels.heard}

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
        self.mouse(*(self.state.camera.view.to_screen(*point) for point in points), **how)

    def move_the_block(self):
        """That of the fixture `file`."""
        self.drag((330, 330), (330, 230))

    def let_the_pilot_fly(self):
        """In this process."""
        prover, now, told = self.state.prover, self.state.work.now, []
        answer(Request(text=now.text.plain, file=b"a.txt", mods=()), told.append)
        progress = SimpleNamespace(verdict=told[-1], paid=0)
        prover.run = SimpleNamespace(progress=progress, cancel=lambda: None)
        prover._subject = now.text, now.library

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
    monkeypatch.setattr("hovercab.editor.files.preferences.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(Prover, "advance", lambda *_: None)
    monkeypatch.setattr(player.game, "set_clipboard_text", clipboard.append)
    monkeypatch.setattr(player.game, "get_clipboard_text", lambda: clipboard[-1])
    return Author(player)


@pytest.fixture
def begin(author, tmp_path):
    def with_text(text):
        (path := tmp_path / "mine.txt").write_text(text)
        author.begin(path)
        return path

    return with_text


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "mine.txt").write_text(f"block brick 300 300 60 60\n{TWO_PADS}")
    return path
