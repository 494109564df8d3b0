import pytest

from hovercab.pilot.proof import prove
from tests.helpers import shift_of

PADS = "pad 1 30 340 80\npad 2 530 360 80\ngate 30 110\nriders 1>2 2>1 1>up\n"
PAD_2, GATE, ADDED = 2, 3, 5
PLACES = {
    "block ice 280 0 80 202\nblock ice 280 214 80 200": (320, 209),
    "sea 350": (570, 360),
    "block steel 20 36 100 6": (70, 36),
}
LONG_DAY = PADS.replace("1>2 2>1", "1>2 2>1 " * 3).replace("gate 30 110", "gravity 1.7")


@pytest.fixture(autouse=True)
def _gives_up_soon(monkeypatch):
    monkeypatch.setattr("hovercab.pilot.planner.STEADY_WORK", 200)
    monkeypatch.setattr("hovercab.pilot.planner.STEADY_RUNS", 1)


def problem_of(text):
    proof = prove(shift_of(text))
    assert not proof.cleared
    assert proof.crashes == 0
    [problem] = proof.problems
    return problem


@pytest.mark.parametrize(
    ("added", "line", "says"),
    [
        ("beam 500 300 640 300\nbeam 500 300 500 420", PAD_2, "walled off by the scenery of line"),
        ("block rock 300 36 30 364", PAD_2, "walled off by the scenery of line 5"),
        ("block ice 280 0 80 202\nblock ice 280 214 80 200", PAD_2, "the gap near (320, 209)"),
        ("block rock 520 340 100 10", PAD_2, "no room on it"),
        ("sea 350", PAD_2, "under the sea of line 5"),
        ("block steel 20 36 100 6", GATE, "barred by the scenery of line 5"),
        ("block steel 20 24 100 6", GATE, "barred by the scenery of line 5"),
        ("wind -120", ADDED, "the wind (120) is stronger than the side jets (104.5)"),
    ],
)
def test_what_cannot_be_flown_is_blamed_on_its_line(added, line, says):
    problem = problem_of(PADS + added)
    assert problem.line == line
    assert problem.message.startswith("cannot be flown: ")
    assert says in problem.message
    if added in PLACES:
        assert problem.place == pytest.approx(PLACES[added], abs=1)


def test_a_gate_without_a_line_blames_what_bars_it():
    assert problem_of(PADS.replace("gate 30 110", "") + "beam 270 40 370 40").line == ADDED


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (PADS + "mover van 520 335 100 24 2 0 1", ADDED, "this mover is in the way"),
        (PADS + "wind -100 -100 3", ADDED, "in a gust, the wind (200)"),
        (LONG_DAY, None, "and there is no fuel pad"),
        (LONG_DAY + "fuel 300 300 60 5", ADDED, "the fuel pads hold too little"),
    ],
    ids=["mover", "gusts", "no pump", "dry pump"],
)
def test_where_it_is_not_sure_it_only_says_that_it_found_no_way(text, line, says):
    problem = problem_of(text)
    assert problem.line == line
    assert problem.message.startswith("the pilot found no way")
    assert says in problem.message


WALL = "block rock 400 0 20 400\n"


@pytest.mark.parametrize(
    "added",
    [
        WALL + "spawn portal 100 100 as a Portal.twin=b\nspawn portal 200 80 as b",
        "spawn door 400 36 as d Body.height=364\nspawn switch 450 300 Switch.doors=d",
        WALL + "spawn ferry 200 200 Ferry.path=300,0",
        "craft balloon",
    ],
    ids=["portal", "door", "ferry", "balloon"],
)
def test_it_is_never_sure_where_a_part_may_make_a_way(added):
    problem = problem_of(PADS + added)
    assert problem.message.startswith("the pilot found no way")
    assert problem.message.count("no way") == 1
    assert not problem.sure


@pytest.mark.parametrize("added", ["spawn pigeon 200 291", "spawn fan 200 200", "craft glider"])
def test_a_wall_stays_a_wall_beside_parts_that_open_none(added):
    assert problem_of(PADS + WALL + added).message.startswith("cannot be flown")
