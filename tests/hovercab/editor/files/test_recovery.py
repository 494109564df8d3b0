import os
import signal
import subprocess
import sys
from pathlib import Path, PurePosixPath

import pytest

from hovercab.editor.document import Document
from hovercab.editor.files.recovery import Recovery
from hovercab.editor.text.rows import decode
from tests.helpers import ROOT

SAMPLE = ROOT / "tests" / "samples" / "editor" / "1" / "draft.json"


SAVED, WORK = b"name A\r\n", b"name A\r\nsea 300\r\n"
KILLED_WHILE_SAVING = """
import os, signal, sys
from pathlib import Path, PurePosixPath
from hovercab.editor.document import Document
from hovercab.editor.files.recovery import Recovery
document, recovery = Document.open(Path(sys.argv[1])), Recovery(Path(sys.argv[2]))
document.edit(document.text.inserted(1, ["sea 300"]))
recovery.keep(document, document.text)
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
document.save_as(document.path)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
def test_killed_in_a_save_it_keeps_the_file_and_the_work(tmp_path, home):
    (path := tmp_path / "a.txt").write_bytes(SAVED)
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, path, home])
    assert killed.returncode == -signal.SIGKILL
    assert path.read_bytes() == SAVED
    assert Recovery(home).restore(path.with_name("other.txt")) is None
    recovery = Recovery(home)
    back = recovery.restore(path)
    assert (back.text.data, back.unsaved) == (WORK, True)
    back.save_as(back.path)
    recovery.keep(back, back.text)
    assert list(home.iterdir()) == []


def test_the_work_of_an_editor_that_is_still_open_is_left_to_it(home):
    first = Recovery(home)
    first.keep(Document(decode(SAVED)), decode(WORK))
    assert Recovery(home).restore() is None
    assert len(list(home.glob("*.json"))) == 1


def test_a_draft_of_the_first_version_comes_back_whole_and_a_damaged_one_is_set_aside(home):
    (home / "good.json").write_bytes(SAMPLE.read_bytes())
    (home / "cut.json").write_bytes(SAMPLE.read_bytes()[:20])
    (home / "deep.json").write_text('{"a":' + "[" * 100_000)
    os.utime(home / "good.json", (1, 1))
    back = Recovery(home).restore()
    assert (back.path, back.saved.data, back.text.data) == (Path("shifts/café.txt"), SAVED, WORK)
    assert sorted(file.stem for file in home.glob("*.damaged")) == ["cut", "deep"]


def test_a_draft_is_written_as_its_sample_is(home):
    Recovery(home).keep(Document(decode(SAVED), PurePosixPath("shifts/café.txt")), decode(WORK))
    assert [file.read_bytes() for file in home.glob("*.json")] == [SAMPLE.read_bytes().strip()]


def test_a_draft_of_a_newer_version_is_left_alone(home):
    (newer := home / "newer.json").write_text(text := '{"version": 2, "pages": []}')
    assert Recovery(home).restore() is None
    assert (newer.read_text(), [*home.glob("*.damaged")]) == (text, [])
