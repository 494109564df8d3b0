"""The commands that need no window."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import TWO_PADS, write_mod


def test_list_gives_the_twelve_shifts(hovercab):
    status, out, _ = hovercab("list", "--json")
    rows = json.loads(out)

    assert status == 0
    assert [row["number"] for row in rows] == list(range(1, 13))
    assert all(list(row) == ["campaign", "number", "name", "path"] for row in rows)
    assert rows[11]["name"] in hovercab("list")[1]


def test_a_shift_is_found_by_path_name_number_or_campaign(hovercab):
    row = json.loads(hovercab("list", "--json")[1])[2]
    for wanted in (row["path"], row["name"].upper(), "3", f"{row['campaign']}/3"):
        assert hovercab("check", wanted)[:2] == (0, f"{row['path']}: no mistakes\n")
    assert f"did you mean `{row['name']}`?" in hovercab("check", row["name"][:-1])[2]


def test_check_tells_every_mistake_of_every_file(hovercab):
    status, out, err = hovercab("check", "bad.txt", "good.txt")
    assert (status, err) == (1, "")
    assert [line.split()[0] for line in out.splitlines()] == [
        "bad.txt:4:",
        "bad.txt:5:",
        "good.txt:",
    ]


def test_check_takes_a_folder(hovercab):
    status, out, _ = hovercab("check", ".")
    assert (status, out.count("no mistakes")) == (1, 2)


@pytest.mark.parametrize(
    "command",
    [
        "check missing.txt",
        "check " + "x" * 5000,
        "fly 13 --keys wait.keys",
        "fly bad.txt --keys wait.keys --json",
        "fly good.txt --keys missing.keys",
        "fly good.txt --keys good.txt",
        "fly good.txt --keys .",
        "prove bad.txt --json",
        "prove good.txt good.txt --keys-out two.keys",
        "prove good.txt --keys-out nowhere/flight.keys",
        "prove good.txt --keys-out good.txt",
        "shot good.txt -o good.txt --mask",
        "good.txt",
        "new shift good.txt",
        "new shift good.txt/inside.txt",
    ],
    ids=lambda command: command[:40],
)
def test_unusable_input_gets_a_message_and_status_2(hovercab, command):
    status, out, err = hovercab(*command.split())
    assert (status, out) == (2, "")
    assert err.strip()
    assert Path("good.txt").read_text() == TWO_PADS


def test_fly_reports_in_words_or_json(hovercab):
    status, out, _ = hovercab("fly", "good.txt", "--keys", "wait.keys", "--json")
    assert status == 0
    assert json.loads(out)["events"] == [{"step": 120, "type": "Spoke", "call": "hey", "pad": None}]
    assert "1.00 s  Spoke call=hey" in hovercab("fly", "good.txt", "--keys", "wait.keys")[1]


def test_a_new_shift_is_proved_and_fly_repeats_the_proof(hovercab):
    assert hovercab("new", "shift", "my shifts/first.txt")[0] == 0

    status, out, _ = hovercab("prove", "my shifts/first.txt", "--json", "--keys-out", "proof.keys")
    [proof] = json.loads(out)
    flight = json.loads(hovercab("fly", "my shifts/first.txt", "--keys", "proof.keys", "--json")[1])

    assert (status, proof["cleared"], proof["crashes"], proof["problems"]) == (0, True, 0, [])
    assert (flight["phase"], flight["cents"]) == ("cleared", proof["cents"])
    assert flight["steps"] == round(proof["seconds"] * 120)


def test_a_shift_that_is_not_cleared_gives_status_1_and_a_line(hovercab):
    status, out, _ = hovercab("prove", "sealed.txt", "--keys-out", "wait.keys")
    assert (status, Path("wait.keys").read_text()) == (1, "130 -")
    assert "sealed.txt:2: cannot be flown: no way to pad 2" in out
    assert json.loads(hovercab("prove", "sealed.txt", "--json")[1])[0]["problems"][0]["line"] == 2


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.usefixtures("hovercab")
def test_files_with_our_names_in_the_current_folder_are_not_run():
    for name in ("components", "systems", "content"):
        Path(f"{name}.py").write_text("raise SystemExit('the wrong module')")
    result = python("-m", "hovercab", "check", "good.txt")
    assert (result.returncode, result.stdout) == (0, "good.txt: no mistakes\n")


@pytest.mark.usefixtures("hovercab")
def test_they_need_no_graphics_or_sound_library():
    script = """
import sys
sys.modules.update(dict.fromkeys(["arcade", "pyglet", "skia", "miniaudio"]))
from hovercab.cli.main import main
commands = "list;check 1;fly 1 --keys wait.keys;prove sealed.txt;new shift new.txt".split(";")
print([main(command.split()) for command in commands])
"""
    assert python("-c", script).stdout.endswith("[0, 0, 0, 1, 0]\n")


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "hovercab", "list"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_new_mod_is_checked_listed_proved_and_spoken(hovercab):
    name = "my 'mod'" if sys.platform == "win32" else 'my "mod"'  # Windows has no such folder
    assert hovercab("new", "mod", name)[0] == 0

    assert hovercab("check", name)[:2] == (0, f"{name}: no mistakes\n")
    assert json.loads(hovercab("--mod", name, "list", "--json")[1])[12]["campaign"] == name
    assert hovercab("prove", f"{name}/1", "--mod", name)[0] == 0
    assert hovercab("say", "Hi", "--voice", "baker", "-o", "a.wav", "--mod", name)[0] == 0


def test_a_broken_mod_in_the_players_folder_is_told_of_and_stops_nothing(hovercab, home):
    (home / "mods").mkdir()
    (home / "mods" / "cut.zip").write_bytes(b"PK")
    status, out, err = hovercab("list", "--json")
    assert (status, len(json.loads(out))) == (0, 12)
    assert "cut.zip: cannot be unpacked" in err


@pytest.mark.parametrize("wanted", ["m/shifts/idle.txt", "m/shifts", "m"])
def test_check_gives_warnings_with_their_lines_and_still_passes(hovercab, wanted):
    write_mod(Path("m"), {"shifts/idle.txt": ""})
    Path("m/shifts/idle.txt").write_bytes(f"{TWO_PADS}spawn portal 9 99\nname Åre".encode("cp1252"))
    status, out, _ = hovercab("check", wanted)
    *warnings, verdict = out.splitlines()
    assert (status, verdict.partition(": ")[2]) == (0, "it loads, with 2 warnings")
    assert {line.partition(": warning: ")[0] for line in warnings} == {
        f"{Path('m/shifts/idle.txt')}:{line}" for line in (4, 5)
    }


@pytest.mark.parametrize(("encoding", "is_blamed"), [("ascii", True), ("utf-8", False)])
def test_a_failure_names_a_locale_that_garbles_names(encoding, is_blamed, hovercab, monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: encoding)
    assert hovercab("check", "1")[::2] == (0, "")
    for command in ("check", "replay"):
        assert ("PYTHONUTF8=1" in hovercab(command, "été")[2]) == is_blamed
