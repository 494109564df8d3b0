import pytest

from hovercab.pilot.knowledge import knowledge_of
from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight
from tests.helpers import CAMPAIGN, LIBRARY, TWO_PADS, shift_of

WALL = "block rock 400 0 20 400\n"


def test_the_model_knows_all_of_the_first_campaign():
    for path in CAMPAIGN.shifts:
        assert knowledge_of(Flight(LIBRARY.load(path))).unknown == ()


@pytest.mark.parametrize(
    "added",
    [
        WALL + "spawn portal 200 200 as a Portal.twin=b\nspawn portal 440 80 as b Portal.twin=a",
        "spawn door 400 36 as d Body.height=364\nspawn switch 200 300 Switch.doors=d",
        WALL + "spawn ferry 200 200 Ferry.path=300,0",
        "wind -120\nspawn updraught 0 40 Body.width=640 Body.height=360 Field.dy=-100",
        "wind -120\nspawn wind-layer 0 40 Body.width=640 Body.height=360 Field.dx=120",
        "wind -120\ncraft glider",
        "craft balloon",
    ],
    ids=["portal", "door", "ferry", "updraught", "layer of wind", "wings", "balloon"],
)
def test_it_is_never_sure_where_a_part_may_make_a_way(added):
    problems = prove(shift_of(TWO_PADS + added)).problems
    assert problems
    for problem in problems:
        assert problem.message.startswith("the pilot found no way")
        assert problem.message.count("no way") == 1
        assert "the steady pilot" in problem.message
        assert not problem.sure


def test_a_deck_that_swings_sideways_may_carry_a_craft_against_any_wind():
    ferry = "wind -120\nspawn pad 30 250 Deck.number=3 Swing.dx=520 Swing.seconds=20"
    [problem] = prove(shift_of(TWO_PADS + ferry)).problems
    assert not problem.sure


@pytest.mark.parametrize("added", ["spawn pigeon 200 291", "spawn fan 200 200", "craft glider"])
def test_a_wall_stays_a_wall_beside_parts_that_open_none(added):
    [problem, *_] = prove(shift_of(TWO_PADS + WALL + added)).problems
    assert problem.message.startswith("cannot be flown")
