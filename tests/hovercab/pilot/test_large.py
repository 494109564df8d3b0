"""On a large field the maps are coarse, and must still miss no passage."""

import pytest

from hovercab.pilot.ace.pilot import bettered
from hovercab.pilot.model.survey import Survey
from hovercab.pilot.proof import prove
from tests.helpers import flight_of, shift_of


def with_slot(height):
    wall = f"block rock 600 0 30 501\nblock rock 600 {501 + height} 30 130\n"
    return (
        "size 1000 640\npad 1 300 600 80\npad 2 901 600 24\ngate 900 1000\nriders 1>2 2>up\n" + wall
    )


def test_both_pilots_get_through_a_slot_that_lies_between_the_cells():
    assert Survey(flight_of(with_slot(18))).chart.finest_cell > 1
    shift = shift_of(with_slot(18))
    steady = prove(shift)
    assert steady.cleared
    assert bettered(shift, steady, runs=1).seconds < steady.seconds


def test_a_slot_that_is_too_low_is_named():
    [problem, *_] = prove(shift_of(with_slot(12))).problems
    assert problem.message.startswith("cannot be flown: no way to pad 2: the gap near")
    assert problem.place == pytest.approx((615, 507), abs=6)
