import errno
import os
from functools import partial

import pytest
from arcade import key


def test_the_title_marks_unsaved_work(author, file, monkeypatch):
    captions = []
    monkeypatch.setattr(author.game, "set_caption", captions.append)
    author.begin(file)
    marks = []
    undo, redo, save = (partial(author.ctrl, letter) for letter in (key.Z, key.Y, key.S))
    for step in (author.player.look, author.move_the_block, undo, redo, save, undo):
        step()
        author.player.look()
        marks.append(captions[-1].startswith("* mine.txt"))
    assert marks == [False, True, False, True, False, True]


def test_closing_asks_only_when_there_is_something_to_lose_even_in_flight(author, file):
    author.begin(file)
    author.move_the_block()
    author.press(key.F5)
    author.player.send("on_close")
    author.click("cancel")
    assert (author.player.scene, author.left) == ("Editor", [])
    author.player.send("on_close")
    author.click("save")
    assert (author.left, file.read_text()) == (["the game"], author.text)
    author.begin(file)
    author.click("close")
    assert author.left[1:] == ["the editor"]


@pytest.mark.parametrize(("number", "why"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_save_that_fails_gets_a_message_and_does_not_close(
    author, file, monkeypatch, number, why
):
    def fail(_):
        raise OSError(number, os.strerror(number))

    before = file.read_text()
    author.begin(file)
    author.move_the_block()
    monkeypatch.setattr(os, "fsync", fail)
    author.click("close", "save")
    assert why in author.state.news.text
    assert (author.left, file.read_text(), author.state.work.document.unsaved) == ([], before, True)


def test_a_folder_that_refused_the_file_is_not_offered_again(author, tmp_path):
    author.begin()
    (tmp_path / "far").mkdir()
    author.click("save")
    author.type("far/" + "a" * 300)
    author.click("save")
    assert author.state.dialog.folder == tmp_path


@pytest.mark.parametrize("is_there", [True, False])
def test_a_first_save_goes_to_the_documents_or_else_home(author, tmp_path, monkeypatch, is_there):
    documents = tmp_path / "Documents"
    monkeypatch.setattr("hovercab.editor.files.preferences.user_documents_path", lambda: documents)
    if is_there:
        documents.mkdir()
    author.begin()
    author.click("save", "confirm")
    assert author.state.work.document.path.parent == (documents if is_there else tmp_path)


def test_a_new_folder_is_made_and_entered_and_the_name_is_kept(author, tmp_path):
    author.begin()
    author.click("save", "folder_new")
    author.press(key.ESCAPE)
    author.click("folder_new")
    author.type("a" * 300)  # which no disk takes
    author.ctrl(key.A)
    author.type("Docks")
    author.press(key.ENTER)
    assert author.state.work.document.path == tmp_path / "Docks" / "my-shift.txt"


@pytest.mark.parametrize(("command", "name"), [("save_as", "b.txt"), ("export", "b.zip")])
def test_enter_alone_never_replaces_another_file(author, file, command, name):
    (other := file.with_name(name)).write_text("precious")
    author.begin(file)
    author.click(command, *["export_anyway"] * (command == "export"))
    author.type("b")
    assert "overwrite" in author.widgets
    author.press(key.ENTER)
    assert other.read_text() == "precious"
