import multiprocessing
from math import inf

import pytest

from hovercab.pilot.ace.pilot import Ace, bettered, prove_by_ace
from hovercab.pilot.ace.workers import Workers
from hovercab.pilot.proof import proof_of, prove
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import LIBRARY, ROOT, TWO_PADS, shift_of
from tools.random_shifts import random_shift

WALL = TWO_PADS + "block rock 400 0 20 400\n"
PORTALS = "spawn portal 200 200 as a Portal.twin=b\nspawn portal 440 80 as b Portal.twin=a\n"
AMPLE = 600  # seconds of a budget that is not meant to run out


def events_of(shift, proof):
    return fly(Flight(shift), proof.controls)["events"]


@pytest.mark.parametrize("name", ["pad-under-a-press", "slot-for-folded-legs"])
def test_its_first_run_is_well_ahead_of_the_steady_pilot(name):
    shift = LIBRARY.load(ROOT / "tests" / "awkward" / f"{name}.txt")
    steady = prove(shift)
    ace = bettered(shift, steady, runs=1)

    assert (ace.cleared, ace.crashes, ace.passengers) == (True, 0, len(shift.trips))
    assert ace.seconds < 0.9 * steady.seconds
    assert {e["touchdown"] for e in events_of(shift, ace) if e["type"] == "Landed"} == {"soft"}


def test_it_goes_round_a_crack_that_it_could_only_creep_through():
    shift = shift_of(random_shift(20))
    steady = prove(shift)
    assert bettered(shift, steady, runs=1).seconds < 0.9 * steady.seconds


def test_it_needs_no_flight_to_start_from_and_takes_just_the_fuel_that_it_needs():
    shift = shift_of(TWO_PADS.replace("1>2", "1>2 2>1 " * 3 + "1>2") + "fuel 280 240 60")
    ace = bettered(shift, proof_of(shift, ()), runs=1)
    report = fly(Flight(shift), ace.controls)

    assert ace.cleared
    assert [e["pad"] for e in report["events"] if e["type"] == "Landed"].count("fuel") == 1
    assert report["cab"]["fuel"] < 12


def test_other_processes_find_what_this_one_does_and_then_end():
    shift = shift_of(TWO_PADS)
    steady = prove(shift)
    with Workers(shift, 2) as workers:
        together = Ace(workers, inf, lambda _: None, quickest=True).race(steady, inf, runs=2)
        assert len(multiprocessing.active_children()) == 2

    assert together == bettered(shift, steady, runs=2)
    assert not multiprocessing.active_children()


def test_with_no_time_it_is_as_good_as_the_steady_pilot():
    shift, told = shift_of(TWO_PADS), []
    assert prove_by_ace(shift, 1e-9, told.append) == prove(shift)
    assert [progress.paid for progress in told] == [0, 0, 1, 1]


def test_what_the_geometry_decides_is_not_searched():
    told = []
    [problem, *_] = prove_by_ace(shift_of(WALL), AMPLE, told.append).problems
    assert (problem.sure, told) == (True, [])


def test_it_finds_the_way_that_a_part_makes():
    shift = shift_of(WALL + PORTALS)
    assert not prove(shift).cleared
    assert prove_by_ace(shift, AMPLE, quickest=False, cores=1).cleared


def test_where_a_part_might_help_it_only_says_that_it_found_no_way():
    [problem] = prove_by_ace(shift_of(WALL + "spawn portal 200 200"), 0.5, cores=1).problems
    assert problem.message.startswith("the pilot found no way to ")
    assert problem.place
    assert not problem.sure
