"""No command's output destroys a file."""

import os
from pathlib import Path

import pytest

from hovercab.cli import prove
from hovercab.pilot.proof import proof_of
from hovercab.replay.file import load_replay
from tests.helpers import TWO_PADS, write_mod

WRITERS = [
    "prove good.txt --record",
    "prove good.txt --keys-out",
    "fly good.txt --keys wait.keys --record",
    "shot good.txt --mask --keys wait.keys -o",
    "say hi -o",
    "replay flight.replay --gif",
]


def all_files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def refused(hovercab, monkeypatch):
    hovercab("fly", "good.txt", "--keys", "wait.keys", "--record", "flight.replay")
    monkeypatch.setattr(prove, "_proof", lambda *_: pytest.fail("the work has begun"))

    def run(command):
        before = all_files()
        status, out, err = hovercab(*command.split())
        assert (status, out, all_files()) == (2, "", before)
        return err

    return run


@pytest.mark.parametrize("writer", WRITERS)
def test_a_file_of_another_kind_stays(refused, writer):
    Path("notes.keys").write_text("# only a note")
    for other in ("sealed.txt", "notes.keys"):
        assert f"{other}: that file is no " in refused(f"{writer} {other}")
    assert "is a folder" in refused(f"{writer} .")
    for inside in ("good.txt/inside", "nowhere/out"):
        assert "cannot be written" in refused(f"{writer} {inside}")


def test_an_input_stays_by_any_of_its_names(refused):
    os.link("flight.replay", "hard")
    names = ["hard", f"../{Path.cwd().name}/flight.replay", "new/../flight.replay"]
    if os.name == "posix":
        Path("soft").symlink_to("flight.replay")
        names.append("soft")
    for name in names:
        assert "reads that file" in refused(f"replay flight.replay --gif {name}")


def test_even_an_empty_input_stays(refused):
    write_mod(Path("mine"), {"shifts/a.txt": TWO_PADS, "effects.toml": ""})
    Path("none.keys").touch()
    assert "reads that file" in refused("prove mine --keys-out mine/effects.toml")
    assert "reads that file" in refused("fly good.txt --keys none.keys --record none.keys")


@pytest.mark.parametrize("second", ["out", "./new/../out", "OUT", "out/inside"])
def test_two_outputs_do_not_share_a_place(refused, second):
    assert "two outputs" in refused(f"prove good.txt --keys-out out --record {second}")


@pytest.mark.parametrize("writer", WRITERS[2:5])
def test_a_mods_folder_is_made_and_an_empty_file_or_its_like_is_replaced(hovercab, writer):
    Path("empty").touch()
    write_mod(Path("mine"), {})
    for out in ("mine/replays/out", "mine/replays/out", "empty"):
        assert hovercab(*writer.split(), out)[0] == 0
    assert Path("empty").read_bytes() == Path("mine/replays/out").read_bytes() != b""


def test_a_failed_proof_replaces_nothing_but_can_be_kept(hovercab, monkeypatch):
    command = "prove", "good.txt", "--keys-out", "a.keys", "--record", "a.replay"
    assert hovercab(*command)[0] == 0
    before, start = all_files(), load_replay(Path("a.replay")).controls()[:500]
    monkeypatch.setattr(prove, "_proof", lambda _, shift, __: proof_of(shift, start))

    status, _, err = hovercab(*command)
    assert (status, all_files(), err.count("stays as it is")) == (1, before, 2)
    assert hovercab("prove", "good.txt", "--record", "b.replay")[0] == 1
    assert load_replay(Path("b.replay")).result.steps == 500
