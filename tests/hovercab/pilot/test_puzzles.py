"""The planner plays by a shift's rules, without knowing them."""

import pytest

from hovercab.pilot.proof import prove
from tests.helpers import shift_of

PADS = "pad 1 40 340 90\npad 2 480 340 90 as far\ngate 480 580\nriders 1>2 2>up\n"
WALL = PADS + "block rock 300 36 30 364 as wall\n"
LEVERS = WALL + "".join(
    f"spawn button {x} {y} as {name}\n"
    for name, x, y in (("a", 30, 200), ("b", 230, 250), ("c", 140, 80))
)
ALL_THREE = "".join(f"when Pressed {it} once do count n 1\n" for it in "abc")
IN_ORDER = """
when Pressed a if n = 2 do hide wall
when Pressed a if n < 2 do count n to 0
when Pressed b if n = 1 do count n to 2
when Pressed b if n = 0 do count n to 0
when Pressed c do count n to 1
"""
PUZZLES = {
    "three levers": LEVERS + ALL_THREE + "when Pressed if n = 3 do hide wall",
    "levers in order": LEVERS + IN_ORDER,
    "a zone and a wait": WALL + "spawn zone 100 100 as z\nwhen Entered z do wait 2 then hide wall",
    "a wall that goes by itself": WALL + "when after 20 do hide wall",
    "a pad that comes late": PADS.replace("far", "far hidden") + "when after 25 do show far",
    "a pad that a lever shows": PADS.replace("far", "far hidden")
    + "spawn button 300 200 as b\nwhen Pressed b do show far",
    "a pad that comes and goes": PADS + "when every 5 do toggle far",
    "a pad that a fight shows": PADS.replace("far", "far hidden").replace("1>2 ", "")
    + "spawn button 560 80 as b\nspawn tow-truck 40 80 Boss.switches=b Boss.life=1 -Ferry\n"
    "when BossBeaten do show far",
    "panes that break when they are bumped": WALL.replace("30 364", "6 364")
    + "block glass 320 36 6 364 as pane\nwhen start do set wall Bouncy then set pane Bouncy\n"
    "when Bounced do hide it",
    "a bumper that stays": WALL + "spawn bumper 150 150 as b\nwhen Bounced b do hide wall",
    "a plug that drains the sea": PADS.replace("40 340", "40 200")
    + "sea 300\nspawn button 300 200 as b\nwhen Pressed b do set world Sea.surface=390",
    "a teleport": WALL + "spawn zone 150 200 as z\nwhen Entered z do teleport 400 200",
    "a lock that a lever removes": PADS
    + "block rock 600 380 20 20 as key\nspawn button 300 200 as b\n"
    "when start do set key Lock\nwhen Pressed b do remove key",
    "a lever that shrinks the craft": PADS
    + "block rock 300 36 30 200\nblock rock 300 247 30 160\nspawn button 200 200 as b\n"
    "when Pressed b do set craft Body.width=14 Body.height=7",
    "a lever that stills the wind": PADS
    + "wind -130\nspawn button 20 250 as b\nwhen Pressed b do set world Wind.steady=0",
}


@pytest.mark.parametrize("name", PUZZLES)
def test_it_solves(name):
    proof = prove(shift_of(PUZZLES[name]))
    assert (proof.problems, proof.cleared) == ((), True)


def test_it_goes_straight_round_a_wall_that_is_about_to_come():
    late = PADS + "block rock 0 250 600 8 as shelf hidden\nwhen Boarded do wait 1 then show shelf"
    proof = prove(shift_of(late.replace("480 340", "200 150")))
    assert proof.cleared
    assert proof.seconds < 20


def test_it_judges_a_chore_by_how_things_were_when_it_failed(monkeypatch):
    monkeypatch.setattr("hovercab.pilot.planner.STEADY_WORK", 350)
    text = PADS + (
        "block rock 300 36 340 150\nspawn button 100 250 as a\nspawn button 500 90 as b hidden\n"
        "spawn tow-truck 40 80 Boss.switches=a,b Boss.life=2 -Ferry\nwhen BossHurt do show b"
    )
    [problem] = prove(shift_of(text)).problems
    assert "“b”" in problem.message
    assert "not there" not in problem.message


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (LEVERS + ALL_THREE + "when Pressed if n = 4 do hide wall", 2, "the rule of line 12"),
        (PADS.replace("far", "far hidden") + "when GameOver do show far", 2, "it is not there"),
    ],
    ids=["wall", "pad"],
)
def test_it_says_what_stopped_it(text, line, says, monkeypatch):
    monkeypatch.setattr("hovercab.pilot.planner.STEADY_WORK", 350)
    [problem] = prove(shift_of(text)).problems
    assert problem.message.startswith("the pilot found no way to pad 2")
    assert says in problem.message
    assert (problem.line, problem.sure) == (line, False)
