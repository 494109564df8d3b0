import errno
import os
from functools import partial

import pytest

from hovercab.editor.document import Document
from hovercab.editor.text.rows import decode
from hovercab.loading.diagnostics import ContentError


@pytest.fixture
def document(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"pad 1 0 99 50\r\n")
    return Document.open(tmp_path / "a.txt")


def add(document, line="sea 300", run=None):
    document.edit(document.text.inserted(len(document.text.rows), [line]), run)


def test_the_mark_for_unsaved_work(document):
    marks = [document.unsaved]
    undo, redo, save = document.undo, document.redo, partial(document.save_as, document.path)
    for step in (lambda: add(document), undo, redo, save, undo, redo, undo, save):
        step()
        marks.append(document.unsaved)
    assert marks == [False, True, False, True, False, True, False, True, False]


def test_two_edits_that_cancel_out_leave_nothing_to_save(document):
    add(document)
    document.edit(document.text.without([document.text.rows[-1].id]))
    assert document.can_undo
    assert not document.unsaved


def test_a_run_is_one_step_until_it_is_saved(document):
    add(document, "# a", "typing")
    add(document, "# b", "typing")
    document.save_as(document.path)
    add(document, "# c", "typing")
    document.undo()
    assert not document.unsaved
    document.undo()
    assert document.text.data == b"pad 1 0 99 50\r\n"


def test_undo_has_no_limit_and_an_edit_ends_redo(document):
    for number in range(1500):
        document.edit(document.text.rewritten({document.text.rows[0].id: f"sea {number}"}))
    for _ in range(1500):
        document.undo()
    assert not document.unsaved
    add(document)
    assert not document.can_redo


def test_a_new_line_ends_as_the_others_do(document):
    add(document)
    assert document.text.data == b"pad 1 0 99 50\r\nsea 300\r\n"


def test_letters_that_the_encoding_lacks_make_it_utf_8():
    document = Document(decode("name Café crème\n".encode("cp1252")))
    add(document, "# Ω")
    assert document.text.data.decode() == "name Café crème\n# Ω\n"


def test_a_file_changed_by_another_program_is_noticed_and_can_be_taken(document):
    add(document)
    document.path.write_text("theirs\n")
    assert document.changed_elsewhere()
    document.reload()
    assert (document.text.plain, document.unsaved) == ("theirs\n", False)
    document.undo()
    assert "sea 300" in document.text.plain


def test_a_file_that_was_deleted_is_written_again(document):
    document.path.unlink()
    assert not document.changed_elsewhere()
    document.save_as(document.path)
    assert document.path.read_bytes() == b"pad 1 0 99 50\r\n"


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(("call", "stand_in"), [("fsync", refuse), ("access", lambda *_: False)])
def test_a_full_disk_or_a_read_only_file_loses_nothing(document, monkeypatch, call, stand_in):
    add(document)
    monkeypatch.setattr(os, call, stand_in)
    with pytest.raises(OSError, match=r"No space|denied"):
        document.save_as(document.path)
    assert document.unsaved
    assert [path.read_bytes() for path in document.path.parent.iterdir()] == [b"pad 1 0 99 50\r\n"]


def test_it_saves_nothing_that_it_could_not_open_again(document):
    add(document, "#" * 2**20)
    with pytest.raises(OSError, match="large"):
        document.save_as(document.path)


@pytest.mark.parametrize(
    "data", [b"\x89PNG\0\0\0\1\xff" * 9, b"#" * (2**20 + 1)], ids=["png", "huge"]
)
def test_what_is_no_shift_gets_a_message(tmp_path, data):
    (tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(ContentError, match=r"not a text file|too large"):
        Document.open(tmp_path / "a.txt")
