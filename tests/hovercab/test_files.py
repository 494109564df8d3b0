import os
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from hovercab.files import write_atomically


def test_a_file_is_replaced_and_nothing_is_left_beside_it(tmp_path):
    for data in (b"old", b"new"):
        write_atomically(tmp_path / "file", data)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_two_threads_can_write_into_one_folder_at_once(tmp_path, monkeypatch):
    both_writing = Barrier(2, timeout=10)
    monkeypatch.setattr(os, "fsync", lambda _: both_writing.wait())
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write_atomically, (tmp_path / "a", tmp_path / "b"), (b"a", b"b")))
    assert [(tmp_path / name).read_bytes() for name in "ab"] == [b"a", b"b"]


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
