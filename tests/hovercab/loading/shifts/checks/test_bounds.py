"""`size` may stand on any line, and the range checks follow it."""

import pytest

from components.resources import Bounds
from hovercab.play.flight import Flight
from tests.helpers import TWO_PADS, shift_of
from tests.hovercab.loading.shifts.test_mistakes import messages

FAR = "\ngate 1900 2000\npad 7 1900 900 100\nfuel 1000 1000 50\nlift 8 900 700 50 990 9\n"


@pytest.mark.parametrize(
    "text", ["size 2000 1000\n" + TWO_PADS + FAR, TWO_PADS + FAR + "SIZE 2e3 1000"]
)
def test_the_field_is_as_large_as_any_line_says(text):
    assert Flight(shift_of(text)).world.resource(Bounds) == Bounds(width=2000, height=1000)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("gate 1900 2001", "keep it from 0 to 2000, or enlarge the field with `size W H`"),
        ("pad 7 1901 900 100", "keep it from 0 to 2000, or enlarge"),
        ("fuel 900 1001 100", "the bottom at 1000, or enlarge"),
        ("lift 7 900 900 100 1001 9", "at y 1001"),
    ],
)
def test_what_is_outside_is_told_the_size_of_the_field(line, says):
    (message,) = messages(f"{line}\n{TWO_PADS}\nsize 2000 1000")
    assert ":1: " in message
    assert says in message


@pytest.mark.parametrize("line", ["pad 7 -1 300 50", "pad 7 6390 300 50", "fuel 9 20 50"])
def test_a_larger_field_is_not_advised_where_it_would_not_help(line):
    (message,) = messages(f"{line}\n{TWO_PADS}")
    assert "enlarge" not in message


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("size 6401 1000", "to the limit of 6400"),
        ("size 2000 4001", "to the limit of 4000"),
        ("size 2000 399", "from 400, which is one screen"),
        ("size 2000.5 1000", "a whole number"),
        ("size 2000", "write `size W H`"),
        ("size 2000x1000", "write `size W H`"),
        ("sise 2000 1000", "did you mean `size`?"),
        ("size 2000 1000\nsize 900 900", "given twice"),
    ],
)
def test_a_broken_size_is_one_mistake_however_much_lies_out_there(line, says):
    (message,) = messages(f"{TWO_PADS}{FAR}{line}")
    assert says in message
