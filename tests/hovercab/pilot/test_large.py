"""On a large field the maps are coarse, and must still miss no passage."""

import pytest

from hovercab.pilot.proof import prove
from tests.helpers import shift_of


def with_slot(height):
    wall = f"block rock 600 0 30 501\nblock rock 600 {501 + height} 30 130\n"
    return (
        "size 1000 640\npad 1 300 600 80\npad 2 901 600 24\ngate 900 1000\nriders 1>2 2>up\n" + wall
    )


def test_it_gets_through_a_slot_that_lies_between_the_cells():
    assert prove(shift_of(with_slot(18))).cleared


def test_a_slot_that_is_too_low_is_named():
    [problem, *_] = prove(shift_of(with_slot(12))).problems
    assert problem.message.startswith("cannot be flown: no way to pad 2: the gap near")
    assert problem.place == pytest.approx((615, 507), abs=6)
