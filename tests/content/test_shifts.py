"""The first campaign, as a course. That each shift can be flown is in the pilot's tests."""

from tests.helpers import CAMPAIGN, LIBRARY, THEMES

SHIFTS = [LIBRARY.load(path) for path in CAMPAIGN.shifts]


def first_with(test):
    return next(number for number, shift in enumerate(SHIFTS, start=1) if test(shift))


def narrowest_pad(shift):
    return min(pad.width for pad in shift.pads)


def test_twelve_shifts_use_all_ten_themes():
    assert len(SHIFTS) == 12
    assert {shift.theme.name for shift in SHIFTS} == set(THEMES)


def test_new_things_come_one_at_a_time():
    assert first_with(lambda it: any(pad.stock for pad in it.pads)) == 2
    assert first_with(lambda it: it.sea) == 3
    assert first_with(lambda it: any(it.wind[:2])) == 6
    assert first_with(lambda it: it.movers or any(pad.motion for pad in it.pads)) == 7
    assert first_with(lambda it: narrowest_pad(it) < 48) == 8
    assert first_with(lambda it: len(it.pads) > 6) == 9
    assert first_with(lambda it: it.gravity < 0.5) == 10
    assert first_with(lambda it: abs(it.wind[1]) > 40) == 11
    assert first_with(lambda it: len(it.movers) > 1) == 12


def test_the_first_shift_is_the_most_forgiving():
    first, *others = SHIFTS
    for other in others:
        assert narrowest_pad(first) > 1.5 * narrowest_pad(other)
        assert len(first.trips) < len(other.trips)
