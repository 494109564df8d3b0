import re
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from hovercab.cli.main import main
from hovercab.generator.dice import Dice
from hovercab.generator.fares import Network
from hovercab.generator.layout import Layout
from hovercab.generator.shifts import generate
from hovercab.generator.ways import CELL, WAY, Grid, Rect
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.kits import check_kits, filled, kit_of
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.pilot.proof import prove
from hovercab.play.solid_pixels import solid_pixels
from hovercab.play.warnings import warnings_about
from tests.helpers import LIBRARY, ROOT, flight_of, library_of, shift_of, write_mod

KIT = kit_of(LIBRARY)
PLACES = {place.name: place for place in KIT.place}
FARM = re.search(r"```toml\n(.*?)```", (ROOT / "docs/generator.md").read_text("utf-8"), re.S)[1]


def generated_in(place, seed, level, library=LIBRARY):
    return generate(seed, level, library, avoid=[it for it in PLACES if it != place])


@pytest.mark.parametrize(
    ("seed", "level", "digest"),
    [
        ("", 1, "c00e0a54dcdc124c"),
        ("Tuesday", 6, "249b7450eddec33c"),
        ("夜 🚕\n\udcff", 10, "3372ef8bf02b2ae9"),
    ],
    ids=["empty", "plain", "odd"],
)
def test_a_seed_gives_the_same_bytes_everywhere(seed, level, digest):
    """A change here changes the daily run, so after a release it raises the daily's EDITION."""
    text = generate(seed, level, LIBRARY).text
    assert sha256(text.encode()).hexdigest()[:16] == digest
    assert shift_of(text)


def test_a_seed_is_text():
    texts = [generate(seed, 2, LIBRARY).text for seed in ("7", "07", "\xe9", "e\u0301")]
    assert texts[0].partition("\n")[2] != texts[1].partition("\n")[2]
    assert texts[2] == texts[3]


@pytest.mark.parametrize("place", KIT.place, ids=lambda it: it.title.partition("|")[0])
def test_each_place_loads_with_no_warning(place, monkeypatch):
    monkeypatch.setattr("hovercab.generator.shifts.kit_of", lambda _: replace(KIT, place=(place,)))
    made = generate("a", max(place.level, 3 + KIT.place.index(place) % 4), LIBRARY)
    flight = flight_of(made.text)

    assert (made.place, warnings_about(flight)) == (place.name, [])
    assert (made.name, made.fares) == (flight.shift.name, len(flight.shift.trips))
    assert made.scrolls == flight.shift.scrolls
    assert min(pad.width for pad in flight.shift.pads) >= 45


def test_higher_levels_have_more_hazards_and_narrower_pads():
    shifts = [shift_of(generated_in("downtown", "a", level).text) for level in (1, 4, 9)]
    hazards = [len(re.findall("\n(mover|spawn (drone|laser))", it.text)) for it in shifts]
    assert 0 == hazards[0] < hazards[1] < hazards[2]
    assert [max(pad.width for pad in it.pads) for it in shifts] == [72, 63, 48]


@pytest.mark.parametrize("name", ["lasers", "cannons", "magnets", "portals"])
def test_a_trick_that_needs_much_room_finds_it(name, monkeypatch):
    (trick,) = (it for it in KIT.trick if it.name == name)
    monkeypatch.setattr("hovercab.generator.shifts.kit_of", lambda _: replace(KIT, trick=(trick,)))
    assert any(name in generated_in(trick.places[0], seed, 3).tricks for seed in "ab")


@pytest.mark.parametrize("name", ["cavern", "harbour", "orbit", "tower"])
def test_no_solid_pixel_lies_in_a_way(name):
    layout = Layout(PLACES[name], KIT.piece, Dice(name), 10)
    strokes = [it for drawing in layout.drawings for it in drawing.strokes]
    scenery = [it.written() for it in strokes if it.keyword not in ("pad", "lift")]
    left = layout.gate.left + 30  # a shift needs a pad, and there is always room under the gate
    rest = f"size {layout.width} {layout.height}", f"pad 1 {left} 70 24", "riders 1>up"
    solid = solid_pixels(flight_of("\n".join([*scenery, *rest])))
    solid[70:75, left : left + 24] = False
    ways = f"{layout.grid.ways(layout.solid):b}"[::-1]
    spots = [layout.grid.spot(index) for index, bit in enumerate(ways) if bit == "1"]
    x, y = WAY[0] // 2, WAY[1] // 2

    assert len(spots) > 1000
    assert not any(np.any(solid[b - y : b + y, a - x : a + x]) for a, b in spots)


@pytest.mark.parametrize(("gap", "is_open"), [(WAY[1], True), (WAY[1] - CELL, False)])
def test_a_flood_passes_only_where_a_way_fits(gap, is_open):
    grid = Grid(640, 400)
    wall = grid.box(Rect(300, 0, 308, 200)) | grid.box(Rect(300, 200 + gap, 308, 400))
    flood = grid.flood(grid.box(Rect(100, 100, 101, 101)), grid.ways(wall))
    goal = grid.box(Rect(500, 100, 501, 101))

    assert flood.reaches(goal) == is_open
    if is_open:
        assert flood.distance(goal) == 400 + 2 * 120
        assert (304, 220) in flood.route(goal)


def test_a_hazard_that_cuts_the_field_in_two_is_not_sound():
    layouts = (Layout(KIT.place[0], KIT.piece, Dice(seed), 1) for seed in "abcdefgh")
    networks = ((it, Network(it, Dice("b"), 1)) for it in layouts)
    layout, network = next(it for it in networks if it[1].is_sound(it[0].solid))

    assert not network.is_sound(layout.solid | layout.grid.box(Rect(318, 0, 322, 400)))


def test_even_the_bus_can_finish_a_late_level():
    assert prove(shift_of(generated_in("works", "a", 9).text + "craft bus")).cleared


def test_choices_levels_and_blanks_are_filled_in():
    lines = "a|b c|d x=a|b 10~1 $x+5 $h-8 door$n\n?gone"
    assert filled(lines, min, 4, x=1, h=9, n=2) == ["a c x=a 7 6 1 door2", ""]


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "it"])
def test_every_place_and_trick_has_its_words(code):
    assert {*LIBRARY.language(code).generated} == {it.name for it in (*KIT.place, *KIT.trick)}


def test_a_menu_names_the_place_and_its_tricks():
    made = generated_in("harbour", "a", 5)
    assert re.fullmatch(r"Hafen: [^,]+(, [^,]+)*", made.summary(LIBRARY.language("de")))


def test_the_games_own_pieces_have_no_mistakes():
    check_kits(LIBRARY)


def test_a_mod_adds_a_place_with_its_pieces_and_tricks(tmp_path):
    library = load_mod(Mod(write_mod(tmp_path, {"generator/farm.toml": FARM}))).library
    made = [generated_in("farm", seed, 8, library) for seed in "abc"]

    assert all(it.place == "farm" and "# A barn" in it.text for it in made)
    assert any("bales" in it.summary(library.language()) for it in made)
    assert all(shift_of(it.text) for it in made)


def test_capitals_and_windows_line_ends_change_nothing(tmp_path):
    typed = FARM.replace('"farm"', '"Farm"').replace('"day"', '"DAY"').replace("\n", "\r\n")
    (tmp_path / "b/generator").mkdir(parents=True)
    (tmp_path / "b/generator/farm.toml").write_bytes(typed.encode("utf-8-sig"))
    clean = library_of(tmp_path / "a", {"generator/farm.toml": FARM})
    assert kit_of(library_of(tmp_path / "b", {})) == kit_of(clean)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("wood|brick", "wood|brik", "did you mean `brick`"),
        ("pad 4 -55 72", "pad 1 4 -55 72", "it gets its number later"),
        ("pad 4 -55 72", "pad 4 -55 72~40", "at least 56 wide"),
        ("door 40 0", "door 40.5 0", "must be a whole number"),
        ("?deco door", "?spawn coin", "unknown keyword of a piece"),
        ('"old-town"', '"old town"', "did you mean `old-town`"),
        ('["day"]', '["dya"]', "unknown theme"),
        ('"fence"', '"fense"', "did you mean `fence`"),
        ("[960, 400]", "[9600, 400]", "`sizes` is wrong"),
        ('"sand"', '"sand"\nborrows = ["harbor"]', "did you mean `harbour`"),
        ('"sand"', '"sand"\nswaps = [["wood", "ice|rok"]]', "did you mean `rock`"),
        ("taller", "talller", "did you mean `taller`"),
        ("$w-30", "$q-30", "`$q-30`"),
        ("$w-30", "$w-2.5", "`$w-2.5`"),
        ("10~6", "10.5~6", "whole numbers only"),
        ("10~6", "10~6.5", "whole numbers only"),
        ("10~6", "10~6 as bale", "end each label in `$n`"),
    ],
)
def test_a_mistake_has_its_file_and_line(tmp_path, right, wrong, message):
    text = FARM.replace(right, wrong)
    with pytest.raises(ContentError) as raised:
        load_mod(Mod(write_mod(tmp_path, {"generator/farm.toml": text})))

    (mistake,) = raised.value.mistakes
    assert mistake.file.endswith("farm.toml")
    assert wrong.split("\n")[-1] in text.split("\n")[mistake.line - 1]
    assert message in mistake.message


def test_a_file_with_too_much_to_try_is_refused(tmp_path):
    lines = f"mover {'|'.join(['ice'] * 20)} $x $y 30 20 9 0 9\\n" * 90
    text = f'[[trick]]\nname = "a"\nlines = "{lines}"\n' * 4
    with pytest.raises(ContentError, match="5,000"):
        load_mod(Mod(write_mod(tmp_path, {"generator/farm.toml": text})))


def test_the_command_writes_those_bytes(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "shift", "a.txt", "--seed", "007", "--level", "2"]) == 0
    assert Path("a.txt").read_bytes() == generate("007", 2, LIBRARY).text.encode()

    assert main(["new", "shift", "b.txt", "--level", "2"]) != 0
    assert "add --seed" in capfd.readouterr().err
    assert not Path("b.txt").exists()


def test_no_cactus_grows_in_the_snow():
    lines = generated_in("canyon", "7", 5).text.splitlines()
    assert "theme snow" in lines
    assert not any(line.startswith("deco cactus") for line in lines)
