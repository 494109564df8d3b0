"""The planner's settings: steady, with a budget, and as the ace."""

from itertools import count

import pytest

from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import LIBRARY, ROOT, TWO_PADS, shift_of

WALL = TWO_PADS + "block rock 400 0 20 400\n"
AMPLE = 600  # seconds of a budget that is not meant to run out


def landings(shift, proof):
    return [it for it in fly(Flight(shift), proof.controls)["events"] if it["type"] == "Landed"]


def test_its_first_race_is_well_ahead_of_its_calm_flight():
    shift = LIBRARY.load(ROOT / "tests" / "awkward" / "slot-for-folded-legs.txt")
    ace = prove(shift, races=1)
    assert (ace.cleared, ace.crashes, ace.passengers) == (True, 0, len(shift.trips))
    assert ace.seconds < 0.9 * prove(shift).seconds
    assert {it["touchdown"] for it in landings(shift, ace)} == {"soft"}


def test_the_ace_takes_just_the_fuel_that_it_needs():
    shift = shift_of(TWO_PADS + "fuel 280 240 60\nwhen start do set craft Fuel.level=12")
    ace = prove(shift, races=1)
    assert [it["pad"] for it in landings(shift, ace)].count("fuel") == 1
    assert fly(Flight(shift), ace.controls)["cab"]["fuel"] < 12


def test_with_no_time_it_still_flies_a_plain_shift_calmly():
    shift, told = shift_of(TWO_PADS), []
    assert prove(shift, told.append, budget=1e-9, races=None) == prove(shift)
    assert [progress.paid for progress in told][:4] == [0, 0, 1, 1]


def test_what_the_geometry_decides_is_not_searched():
    told = []
    [problem, *_] = prove(shift_of(WALL), told.append, budget=AMPLE).problems
    assert (problem.sure, told) == (True, [])


@pytest.mark.parametrize("ticks", [0, 150])
def test_a_budget_ends_the_search_with_a_verdict(ticks, monkeypatch):
    clock = count()
    for module in ("proof", "model.survey"):
        monkeypatch.setattr(f"hovercab.pilot.{module}.monotonic", lambda: next(clock))
    proof = prove(shift_of(WALL + "when start do pay 1"), budget=ticks)
    assert (proof.cleared, proof.crashes) == (False, 0)
    assert proof.problems[0].message.startswith("the pilot found no way")


def test_with_a_choice_of_fares_it_shares_rides_and_beats_first_come_first_served():
    pads = "pad 1 30 340 90\npad 2 150 200 90\npad 3 520 340 90\ngate 500 620\n"
    text = pads + "riders 1>3 2>3 1>3 3>up\nwhen start do set craft Seat.count=3\n"
    in_turn, chosen = (prove(shift_of(text + more)) for more in ("", "waiting 3"))
    assert (chosen.cleared, in_turn.cleared, chosen.passengers) == (True, True, 4)
    assert chosen.seconds < 0.7 * in_turn.seconds
