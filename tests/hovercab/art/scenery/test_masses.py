from hovercab.art.scenery.masses import Mass, massed
from tests.helpers import LIBRARY, TWO_PADS, shift_of


def heap_of(*lines):
    heap = massed(shift_of("\n".join((*lines, TWO_PADS))).scenery, LIBRARY.theme("day"))
    return [it.material if isinstance(it, Mass) else it.kind for it in heap]


def test_rock_joins_rock_but_houses_stay_apart():
    assert heap_of("block rock 200 300 50 50", "block rock 240 320 50 50") == ["rock"]
    assert heap_of("block brick 200 300 50 50", "block brick 240 320 50 50") == ["brick"] * 2


def test_joining_never_buries_what_was_put_on_top():
    rock = "block rock 200 300 50 50"
    assert heap_of(rock, "block ice 200 300 9 9", rock) == ["rock", "ice", "rock"]
    assert heap_of(rock, "deco door 220 350", rock) == ["rock", "door", "rock"]
    assert heap_of(rock, "deco crystal 220 330", rock) == ["rock", "crystal", "rock"]
