from hovercab.play.solid_pixels import solid_pixels
from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.loading.shifts.test_mistakes import messages


def added_by(lines):
    return solid_pixels(flight_of(lines + TWO_PADS)) & ~solid_pixels(flight_of(TWO_PADS))


def test_spawned_scenery_is_solid_as_far_as_it_is_in_the_field():
    added = added_by("spawn door 635 100\n")
    assert added.sum() == added[100:160, 635:].sum() == 5 * 60


def test_what_throws_a_craft_back_is_solid_too():
    added = added_by("spawn bumper 300 200\n")
    assert added[218, 318]
    assert added.sum() == added[200:236, 300:336].sum()


def test_the_shut_gate_is_left_out():
    assert not solid_pixels(flight_of(TWO_PADS))[:20, 285:355].any()


def test_what_only_pushes_is_not():
    assert not added_by("spawn fan 300 200\n").any()


def test_a_missing_pad_may_be_a_spawned_one_that_has_no_number():
    (message,) = messages("spawn ferry 200 100\npad 1 40 300 100\nriders 1>2 2>up")
    assert message.endswith("or give the one on line 1 `Deck.number=2`")
