"""What a well-formed shift means, however it is typed and saved."""

from math import inf

import pytest
from msgspec.structs import replace

from components.shapes import Box, Capsule, Oval, Polygon
from hovercab.loading.shifts.description import Motion
from tests.helpers import LIBRARY, TWO_PADS, shift_of

CLEAN = """\
name Café Nº 9
theme night
gravity 0.5
air 0.1
wind -10 20.5 4
sea 390
gate 100 180
start 2
block brick 20 305 140 95
poly concrete 470 250 470 280 430 250
oval rock 200 300 30 20
beam 300 40 320 90
sign pink 200 150 70 24 CRÊPES
deco tree 30 305
pad 1 40 300 100
pad 2 490 180 100
fuel 280 380 80 50
lift 3 380 350 40 200 6
mover van 100 80 40 20 -60 0 5 1.5
riders 1>2 2>3 3>up
"""


def test_every_line_means_what_the_manual_says():
    shift = shift_of(CLEAN)

    assert (shift.name, shift.theme.name, shift.gravity, shift.air) == (
        "Café Nº 9",
        "night",
        0.5,
        0.1,
    )
    assert (shift.wind, shift.sea, shift.gate, shift.start) == ((-10, 20.5, 4), 390, (100, 180), 2)
    assert [piece.outline for piece in shift.scenery[:5]] == [
        Box(x=20, y=305, width=140, height=95),
        Polygon(corners=((470, 250), (470, 280), (430, 250))),
        Oval(x=200, y=300, width=30, height=20),
        Capsule(start=(300, 40), end=(320, 90), radius=1.5),
        Box(x=200, y=150, width=70, height=24, radius=3),
    ]
    assert (shift.scenery[4].text, shift.scenery[5].kind) == ("CRÊPES", "tree")
    assert [(pad.number, pad.stock) for pad in shift.pads] == [
        *((1, None), (2, None), (None, 50), (3, None))
    ]
    assert shift.pad(3).motion == Motion(dx=0, dy=-150, seconds=6)
    assert shift.movers[0].motion == Motion(dx=-60, dy=0, seconds=5, ahead=1.5)
    assert [(trip.origin, trip.destination) for trip in shift.trips] == [(1, 2), (2, 3), (3, None)]


def test_the_defaults():
    shift = shift_of(
        "riders 7>3\npad 7 40 300 100\npad 3 490 180 100\nfuel 200 300 50\nriders 3>up"
    )

    assert (shift.name, shift.theme.name, shift.gravity, shift.air) == ("shift", "day", 1, 0.2)
    assert (shift.sea, shift.gate, shift.start) == (None, (280, 360), 3)
    assert shift.pads[2].stock == inf
    assert len(shift.trips) == 2


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(("\n", ending) for ending in ("\r\n", "\r", "  \n", " # a comment\n")),
        *((" ", space) for space in ("\t", "   ", "\N{NO-BREAK SPACE}")),
        *(("block brick", "BLOCK Brick"), ("up", "UP"), ("night", "Night"), ("pink", "PINK")),
        *(("20.5", "20,5"), ("-", "−"), (" 0.5", " .5"), ("390", "+390.0")),
        ("é", "e\N{COMBINING ACUTE ACCENT}"),
        *((">", arrow) for arrow in (" > ", "->", "→", " -> ")),
        *(("40 300 100", "40, 300, 100"), ("1>2 2>3", "1>2; 2>3,"), ("3>up\n", "3>up")),
    ],
)
def test_as_people_type_it(clean, typed):
    assert replace(shift_of(CLEAN.replace(clean, typed)), text=CLEAN) == shift_of(CLEAN)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_as_people_save_it(encoding, tmp_path):
    path = tmp_path / "saved.txt"
    path.write_bytes(CLEAN.replace("\n", "\r\n").encode(encoding))
    assert replace(LIBRARY.load(path), file="shift.txt", text=CLEAN) == shift_of(CLEAN)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Pier #9", "Pier #9"),
        ("Pier 9 # the old one", "Pier 9"),
        ("#1 Street", "#1 Street"),
        ("{0} %s ../x, y;", "{0} %s ../x, y;"),
        ("Red\x1b[31m", "Red[31m"),
    ],
)
def test_a_name_is_text(typed, name):
    assert shift_of(f"name {typed}\n{TWO_PADS}").name == name
