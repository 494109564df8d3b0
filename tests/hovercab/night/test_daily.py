import json

import pytest
from msgspec.structs import replace

from hovercab.cli.main import main
from hovercab.night.daily import begin_daily, replay_of_run, share_line
from hovercab.night.run import ended
from hovercab.replay.file import Turn, packed
from tests.helpers import LIBRARY
from tests.nights import cleared, shopped


@pytest.fixture
def run(easy):
    return ended(cleared(shopped(cleared(begin_daily("a", "2031-12-24", LIBRARY), 1))))


def verified(replay, tmp_path, capsys):
    (path := tmp_path / "day.replay").write_bytes(packed(replay))
    status = main(["replay", str(path), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_a_day_is_the_same_for_all_and_unlike_the_next(easy):
    a, b, c = (begin_daily(who, day, LIBRARY).offers for who, day in ("a1", "b1", "a2"))
    assert a == b != c


def test_the_line_tells_each_shift_and_any_help(run):
    money = f"${run.takings / 100:.2f}"
    assert share_line(run) == f"Hover Cab 2031-12-24 🟩🟩⬛⬛⬛⬛⬛⬛ 2/8 {money}"
    stages = replace(run.stages[0], crashes=1), replace(run.stages[1], cleared=False)
    line = share_line(replace(run, stages=stages, assisted=True), 2)
    assert line.endswith(f"🟨🟥⬛⬛⬛⬛⬛⬛ 1/8 {money} (try 2, assists)")


def test_its_replay_verifies_with_its_purchases(run, tmp_path, capsys):
    status, report = verified(replay_of_run(run), tmp_path, capsys)
    assert (status, report["line"], report["bought"]) == (0, share_line(run), [*run.fittings])


def with_last_turn(replay, **changes):
    first, last = replay.night.turns
    return replace(replay, night=replace(replay.night, turns=(first, replace(last, **changes))))


@pytest.mark.parametrize(
    ("alter", "message"),
    [
        (lambda it: with_last_turn(it, bought=("winch",)), "bought `winch`"),
        (lambda it: with_last_turn(it, bought=()), "purse"),
        (lambda it: with_last_turn(it, choice=7), "not one of that day's"),
        (lambda it: replace(it, night=replace(it.night, day="2031-12-25")), "not one of that"),
        (lambda it: replace(it, night=replace(it.night, edition=2)), "other dailies"),
        (lambda it: replace(it, start=replace(it.start, spares=9)), "purse"),
        (lambda it: replace(it, keys=f"{it.result.steps} R"), "in shift 2"),
        (
            lambda it: replace(
                it, night=replace(it.night, earlier=(), turns=(Turn(bought=(), choice=0),))
            ),
            "shift 1 is not",
        ),
    ],
)
def test_an_altered_one_does_not(run, tmp_path, capsys, alter, message):
    status, report = verified(alter(replay_of_run(run)), tmp_path, capsys)
    assert status == 1
    assert message in report["problems"][0]["message"]
