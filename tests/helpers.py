"""Short ways to make what many tests need."""

from pathlib import Path

from hovercab.loading.library import Library
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight

ROOT = Path(__file__).parents[1]
FLIGHTS = ROOT / "tests" / "flights"
LIBRARY = Library()
TWO_PADS = "pad 1 40 300 100\npad 2 490 180 100\nriders 1>2 2>up\n"


def shift_of(text):
    return read_shift(text, LIBRARY.cab)


def flight_of(text):
    return Flight(shift_of(text), LIBRARY.cab)
