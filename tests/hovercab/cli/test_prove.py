"""Who flies, and what is kept. The steady pilot's proofs are among the other commands."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hovercab.cli.main import main
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.proof import prove
from hovercab.replay.file import packed
from hovercab.replay.recording import record
from tests.helpers import TWO_PADS, write_mod

SHIFT, REPLAY = Path("mine/shifts/one.txt"), Path("mine/replays/one.replay")


@pytest.fixture
def proved(tmp_path, monkeypatch, capsys, no_shipped_mods):
    monkeypatch.chdir(tmp_path)
    write_mod(Path("mine"), {"shifts/one.txt": TWO_PADS})
    REPLAY.parent.mkdir()

    def run(*arguments):
        assert main(["prove", *map(str, arguments), "--json"]) == 0
        [proof] = json.loads(capsys.readouterr().out)
        return proof["seconds"]

    return run


def test_a_shipped_replay_is_the_proof_for_as_long_as_it_clears_the_shift(proved):
    campaign, path = ModRegistry().locate(str(SHIFT))
    shift = campaign.library.load(path)
    ace = prove(shift, races=1)
    REPLAY.write_bytes(packed(record(campaign, shift, ace.controls)))

    assert proved(SHIFT) == proved("mine") == round(ace.seconds, 3)
    assert proved(SHIFT, "--pilot", "steady") > ace.seconds + 1
    SHIFT.write_text(TWO_PADS.replace("490 180", "490 200"))
    assert proved(SHIFT) > ace.seconds + 1


def test_a_damaged_replay_is_passed_over(proved):
    REPLAY.write_text("nonsense")
    assert proved(SHIFT) > 0


def test_a_recorded_proof_verifies(proved):
    proved(SHIFT, "--pilot", "ace", "--budget", "0,5", "--record", "mine.replay")
    assert main(["replay", "mine.replay", "--verify"]) == 0


@pytest.mark.parametrize("budget", ["0", "-1", "nan", "inf", "soon"])
def test_a_budget_is_some_seconds(budget, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["prove", "1", "--budget", budget])
    assert "give a number of seconds" in capsys.readouterr().err


@pytest.mark.usefixtures("proved")
def test_a_record_is_of_one_shift(capsys):
    assert main(["prove", "--record", "all.replay"]) == 2
    assert "name exactly one shift" in capsys.readouterr().err


AT_WORK = """
import sys
from hovercab.cli import main, prove

prove.show_progress = lambda _: print("at work", flush=True)
sys.exit(main.main(sys.argv[1:]))
"""


@pytest.mark.skipif(os.name != "posix", reason="needs a group of processes")
@pytest.mark.usefixtures("proved")
def test_ctrl_c_ends_a_search_without_a_complaint():
    command = [sys.executable, "-c", AT_WORK, "prove", SHIFT, "--pilot", "ace", "--budget", "90"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command, **pipes, start_new_session=True, preexec_fn=as_in_a_terminal
    ) as ace:
        assert ace.stdout.readline() == b"at work\n"
        os.killpg(ace.pid, signal.SIGINT)
        _, errors = ace.communicate(timeout=60)
    assert (ace.returncode, errors) == (130, b"")
