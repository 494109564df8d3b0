"""The commands, on a mod that has Python."""

import json
from pathlib import Path

import pytest

from components.flight import Controls
from hovercab.cli import prove
from hovercab.pilot.proof import proof_of
from tests.helpers import TWO_PADS, write_mod

CODE = """import os, sys
from hovercab.api import *
print("at import")
class Noisy(System):
    def process(self, world):
        for craft, (body, _) in world.query(Body, Controls):
            if WHEN:
                WHAT
def setup(mod):
    os.write(1, b"as a child process would")
    mod.add_system(Noisy, "effects")
"""
SHIFTS = {"shifts/a.txt": TWO_PADS, "shifts/b.txt": "name Second\nstart 2\n" + TWO_PADS}


def mod_that(what, when, shifts=SHIFTS):
    write_mod(Path("m"), {"mod.py": CODE.replace("WHEN", when).replace("WHAT", what), **shifts})


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(prove, "_proof", lambda _, shift, __: proof_of(shift, [Controls()] * 9))


@pytest.mark.usefixtures("no_search")
def test_what_it_prints_never_spoils_json(hovercab):
    mod_that("print('in a system')", "world.clock.step == 2")
    for command in ("list", "fly m --keys wait.keys --record a", "prove m", "replay a"):
        _, out, err = hovercab(*command.split(), "--json", "--trust", "--mod", "m")
        assert json.loads(out)
        assert "at import" in err
        assert "child process" in err
        assert ("in a system" in err) == (command != "list")


@pytest.mark.parametrize(
    "when",
    [
        "world.clock.step > 600 and world.find(craft, Standing)",
        "body.vy < -20",
        "body.x > 450 and world.clock.step == 1",  # in the second shift alone
    ],
)
def test_check_flies_its_systems(hovercab, when):
    mod_that("1 / 0", when)
    assert hovercab("check", "m")[0] == 0
    status, out, err = hovercab("check", "m", "--trust")
    assert (status, out.count("mod.py:8: the mod “Mine” failed with ZeroDivisionError")) == (1, 1)
    assert "Traceback" not in out + err


def test_check_flies_a_mod_that_has_no_shift(hovercab):
    mod_that("1 / 0", "True", {})
    assert hovercab("check", "m", "--trust")[0] == 1
    mod_that("pass", "True", {})
    assert hovercab("check", "m", "--trust")[1].endswith("m: no mistakes\n")


@pytest.mark.parametrize("command", ["check m --traceback", "--traceback fly m --keys wait.keys"])
@pytest.mark.parametrize(("what", "last"), [("1 / 0", "ZeroDivision"), ("1 /", "SyntaxError")])
def test_a_traceback_is_shown_whole_if_it_is_asked_for(hovercab, command, what, last):
    mod_that(what, "True")
    err = hovercab(*command.split(), "--trust")[2]
    assert all(part in err for part in ("Traceback (most recent", 'mod.py", line 8', what, last))


@pytest.mark.usefixtures("no_search")
def test_prove_goes_on_after_a_shift_that_cannot_be_read_or_flown(hovercab):
    mod_that("1 / 0", "body.x < 450")
    status, out, err = hovercab("prove", "bad.txt", "m", "good.txt", "--trust", "--json")
    bad, failed, *flown = json.loads(out)
    assert (status, [it["seconds"] for it in flown]) == (2, [0.075, 0.075])
    assert "bad.txt:4" in bad["problems"][0]["message"]
    assert "mod.py:8" in failed["problems"][0]["message"]
    assert list(failed) == list(flown[0])
    assert err.count("not proved") == 2


def test_prove_goes_on_after_a_failure_of_its_own(hovercab, monkeypatch):
    monkeypatch.setattr(prove, "_proof", lambda *_: 1 / 0)
    status, out, err = hovercab("prove", "good.txt", "sealed.txt", "--json")
    assert (status, len(json.loads(out)), err.count("failures.log")) == (70, 2, 2)


@pytest.mark.usefixtures("no_search")
def test_proving_all_goes_on_past_a_mod_that_fails_and_does_not_hide_it(hovercab, home):
    write_mod(home / "mods" / "mine", {"mod.py": "1 / 0", **SHIFTS})
    status, out, _ = hovercab("prove", "--trust", "--json")
    failed, *flown = json.loads(out)
    assert (status, failed["shift"], len(flown)) == (2, "Mine", 12)
