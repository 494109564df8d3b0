import gzip
import json
from pathlib import Path

import pytest

from hovercab.cli.main import main
from tests.helpers import ROOT, TWO_PADS

BOTH = ["fly", "s.txt", "--keys", "a.keys", "--keys", "b.keys"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"s.txt": TWO_PADS, "a.keys": "20 -", "b.keys": "60 U"}.items():
        Path(name).write_text(text)


def report(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_cab_for_each_script(capsys):
    flown = report(capsys, *BOTH, "--players", "3")
    assert flown["steps"] == 60
    assert [cab["pad"] for cab in flown["cabs"]] == [1, None, 2]
    assert flown["cabs"][0] == flown["cab"]
    assert [(it["type"], it["player"]) for it in flown["events"]] == [("TookOff", 2)]


def test_one_cab_has_none_of_that(capsys):
    flown = report(capsys, "fly", "s.txt", "--keys", "b.keys", "--record", "r.replay")
    assert list(flown) == ["steps", "phase", "cents", "spare", "cab", "events"]
    kept = json.loads(gzip.decompress(Path("r.replay").read_bytes()))
    assert (kept["version"], "several" in kept, "others" in kept["result"]) == (1, False, False)


@pytest.mark.parametrize(
    ("keys", "status"), [(["60 U"], 0), (["60 UR"], 1), (["9 U"], 2), (["60 U"] * 2, 2)]
)
def test_every_players_keys_are_verified(keys, status):
    assert main([*BOTH, "--way", "race", "--record", "r.replay"]) == 0
    kept = json.loads(gzip.decompress(Path("r.replay").read_bytes()))
    kept["several"]["keys"] = keys
    Path("r.replay").write_bytes(gzip.compress(json.dumps(kept).encode()))
    assert main(["replay", "r.replay", "--verify"]) == status


def test_the_sample_of_version_3_verifies():
    assert main(["replay", str(ROOT / "tests/samples/replays/3.replay"), "--verify"]) == 0


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ([*BOTH, "--players", "1"], "give one each"),
        ([*BOTH, *["--keys", "a.keys"] * 3], "limit is 4"),
        ([*BOTH[:4], "--way", "war"], "--players 2"),
        (["prove", "s.txt", "--players", "2", "--keys-out", "k.keys"], "use --record"),
    ],
)
def test_options_that_do_not_go_together(capsys, arguments, told):
    assert main(arguments) == 2
    assert told in capsys.readouterr().err


def test_a_shift_is_proved_with_as_many_cabs_as_it_is_made_for(capsys):
    Path("s.txt").write_text(TWO_PADS + "cabs 3 race")
    proofs = report(capsys, "prove", "s.txt")
    assert [(it["cleared"], it["players"], it["way"]) for it in proofs] == [(True, 3, "race")]
