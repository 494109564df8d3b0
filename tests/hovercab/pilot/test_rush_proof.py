from hovercab.pilot.proof import prove
from tests.helpers import shift_of

CITY = "pad 1 200 300 80\npad 2 340 300 80\nrush 10\nwaiting 1\nriders 1>2 2>1\n"


def test_the_pilot_delivers_until_the_clock_runs_out():
    proof = prove(shift_of(CITY))
    assert (proof.cleared, proof.crashes) == (True, 0)
    assert proof.passengers >= 2
    assert proof.seconds > 15


def test_sitting_out_the_clock_proves_nothing():
    proof = prove(shift_of(f"{CITY}block rock 300 0 20 400"))
    assert not proof.cleared
    assert [(it.line, "pad 2" in it.message) for it in proof.problems] == [(2, True)]
