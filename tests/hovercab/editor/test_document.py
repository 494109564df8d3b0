import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hovercab.editor.document import ChangedElsewhereError, Document
from hovercab.editor.recovery import Recovery
from hovercab.editor.text import decode
from hovercab.loading.mistakes import ContentError

SAMPLE = Path(__file__).with_name("recovery-1.json")


@pytest.fixture
def document(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"pad 1 0 99 50\r\n")
    return Document.open(tmp_path / "a.txt")


def add(document, line="sea 300", run=None):
    document.edit(document.text.inserted(len(document.text.rows), [line]), run)


def test_the_mark_for_unsaved_work(document):
    marks = [document.unsaved]
    undo, redo, save = document.undo, document.redo, document.save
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
    document.save()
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


def test_a_file_changed_by_another_program_is_not_overwritten(document):
    add(document)
    document.path.write_text("theirs\n")
    with pytest.raises(ChangedElsewhereError):
        document.save()
    assert document.path.read_text() == "theirs\n"
    document.reload()
    assert (document.text.plain, document.unsaved) == ("theirs\n", False)
    document.undo()
    assert "sea 300" in document.text.plain


def test_a_file_that_was_deleted_is_written_again(document):
    document.path.unlink()
    document.save()
    assert document.path.read_bytes() == b"pad 1 0 99 50\r\n"


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(("call", "stand_in"), [("fsync", refuse), ("access", lambda *_: False)])
def test_a_full_disk_or_a_read_only_file_loses_nothing(document, monkeypatch, call, stand_in):
    add(document)
    monkeypatch.setattr(os, call, stand_in)
    with pytest.raises(OSError, match=r"No space|denied"):
        document.save()
    assert document.unsaved
    assert [path.read_bytes() for path in document.path.parent.iterdir()] == [b"pad 1 0 99 50\r\n"]


def test_it_saves_nothing_that_it_could_not_open_again(document):
    add(document, "#" * 2**20)
    with pytest.raises(OSError, match="large"):
        document.save()


@pytest.mark.parametrize(
    "data", [b"\x89PNG\0\0\0\1\xff" * 9, b"#" * (2**20 + 1)], ids=["png", "huge"]
)
def test_what_is_no_shift_gets_a_message(tmp_path, data):
    (tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(ContentError, match=r"not a text file|too large"):
        Document.open(tmp_path / "a.txt")


KILLED_WHILE_SAVING = """
import os, signal, sys
from pathlib import Path
from hovercab.editor.document import Document
from hovercab.editor.recovery import Recovery
document, recovery = Document.open(Path(sys.argv[1])), Recovery(Path(sys.argv[2]))
document.edit(document.text.inserted(1, ["sea 300"]))
recovery.keep(document, document.text)
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
document.save()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_killed_in_a_save_it_keeps_the_file_and_the_work(document, home):
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, document.path, home])
    assert killed.returncode == -signal.SIGKILL
    assert document.path.read_bytes() == b"pad 1 0 99 50\r\n"
    assert Recovery(home).restore(document.path.with_name("other.txt")) is None
    recovery = Recovery(home)
    back = recovery.restore(document.path)
    assert (back.text.data, back.unsaved) == (b"pad 1 0 99 50\r\nsea 300\r\n", True)
    back.save()
    recovery.keep(back, back.text)
    assert list(home.iterdir()) == []


def test_the_work_of_an_editor_that_is_still_open_is_left_to_it(document, home):
    add(document)
    first = Recovery(home)
    first.keep(document, document.text)
    assert Recovery(home).restore() is None
    assert len(list(home.glob("*.json"))) == 1


def test_a_draft_of_the_first_version_comes_back_and_a_damaged_one_is_set_aside(home):
    (home / "good.json").write_bytes(SAMPLE.read_bytes())
    (home / "cut.json").write_bytes(SAMPLE.read_bytes()[:20])
    os.utime(home / "good.json", (1, 1))
    recovery = Recovery(home)
    assert recovery.restore().text.plain == "name A\nsea 300\n"
    assert (home / "cut.damaged").exists()


def test_a_draft_is_written_as_its_sample_is(home):
    Recovery(home).keep(Document(decode(b"name A\n")), decode(b"name A\nsea 300\n"))
    assert [file.read_bytes() for file in home.glob("*.json")] == [SAMPLE.read_bytes().strip()]


def test_a_draft_of_a_newer_version_is_left_alone(home):
    (newer := home / "newer.json").write_text(text := '{"version": 2, "pages": []}')
    assert Recovery(home).restore() is None
    assert (newer.read_text(), [*home.glob("*.damaged")]) == (text, [])
