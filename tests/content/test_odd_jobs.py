"""The second campaign, as content. The pilots' tests hold its proofs."""

import tomllib
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from components.flight import Controls
from components.looks import Look
from components.places import Scenery
from components.states import Wreck
from components.units import steps
from hovercab.loading.languages import CALLS
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.needed_files import files_needed
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.shifts.description import Deco, Sign, Solid
from hovercab.loading.sound.catalogue import Catalogue
from hovercab.play.flight import Flight
from hovercab.sound.music import perform
from hovercab.speech.speaker import RATE, Speaker
from systems.shared.raster import rasterize
from tests.helpers import ROOT, kinds_in

FOLDER = ROOT / "content" / "mods" / "odd-jobs"
JOBS = load_mod(Mod(FOLDER))
SHIFTS = {path.stem: JOBS.library.load(path) for path in JOBS.shifts}
CAST = {who.name: who for shift in SHIFTS.values() for who in shift.cast}
LANGUAGES = "en", "de", "fr", "es", "it"
IDEAS = {
    "pigeon-square": "Bird",
    "wedding-cake": "Tilt",
    "car-wash": "Pusher",
    "hot-air": "Balloon",
    "night-watch": "Patrol",
    "organ-loft": "Field",
    "piano-movers": "Tow",
    "hailstones": "Spawner",
    "mirror-hall": "Portal",
    "long-glide": "Wings",
    "night-mail": "Ferry",
    "the-vault": "Switch",
    "tow-away": "Boss",
}
TRAITS = {"Heavy", "Fragile", "LovesSpeed", "LovesNearMisses"}


def parts_of(shift):
    return {kind.__name__ for kind in kinds_in(shift)}


def texts_in(code):
    """Those of the file itself, with nothing taken from English."""
    return tomllib.loads((FOLDER / "languages" / f"{code}.toml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def speaker():
    return Speaker(*JOBS.library.folders)


def test_it_is_data_alone():
    assert not list(FOLDER.rglob("*.py"))


def test_thirteen_shifts_end_with_the_boss_and_one_more_is_secret():
    assert [path.stem for path in JOBS.career] == list(IDEAS)
    assert [stem for stem, shift in SHIFTS.items() if "Boss" in parts_of(shift)] == ["tow-away"]
    assert JOBS.secret.stem == "cheese-moon"


@pytest.mark.parametrize("stem", IDEAS)
def test_each_shift_is_built_on_a_part_of_its_own(stem):
    assert IDEAS[stem] in parts_of(SHIFTS[stem])


def test_three_shifts_or_more_are_large():
    assert sum(shift.screens > 3 for shift in SHIFTS.values()) >= 3


def test_each_shift_is_a_place_of_its_own_of_dozens_of_shapes():
    assert len({shift.theme.name for shift in SHIFTS.values()}) == len(SHIFTS)
    for shift in SHIFTS.values():
        things = Flight(shift).world.query(Look, Scenery)
        shapes = sum(shape.solid for _, (look, _) in things for shape in look.shapes)
        assert shapes + sum(isinstance(piece, Solid) for piece in shift.scenery) >= 24, shift.name


@pytest.mark.parametrize("stem", SHIFTS)
def test_nothing_happens_to_a_player_who_stays_to_read_the_briefing(stem):
    flight = Flight(SHIFTS[stem])
    for _ in range(steps(10)):
        flight.step(Controls())
        assert not flight.world.find(flight.craft, Wreck)


@pytest.mark.parametrize("stem", SHIFTS)
def test_no_far_wall_hides_what_is_solid(stem):
    """A spawn is drawn over the scenery. A seam of a few units does no harm."""
    shift = SHIFTS[stem]
    solids = [piece.outline for piece in shift.scenery if not isinstance(piece, Deco)]
    for spawn in shift.spawns:
        shapes = spawn.blueprint.shapes
        if shapes and not any(shape.solid for shape in shapes):
            thick = [shape.outline for shape in shapes if int(shape.paint[7:] or "ff", 16) > 127]
            hidden = rasterize(thick, 0, 0, 400, 400)
            hidden &= rasterize(solids, round(spawn.x), round(spawn.y), 400, 400)
            assert not (hidden[6:, 6:] & hidden[:-6, :-6] & hidden[6:, :-6]).any(), spawn.line


@pytest.mark.parametrize("name", JOBS.library.mods[0].files("tunes"))
def test_a_tune_is_long_enough_and_as_loud_as_the_others(name):
    tune_of = Catalogue(JOBS.library.folders).tune

    def loudness(name):
        return np.hstack(list(islice(perform(tune_of(name)), 12))).std()

    assert tune_of(name).seconds >= 30
    assert 0.7 < loudness(name) / loudness("town") < 1.4


def test_every_file_is_used():
    used = {name for shift in SHIFTS.values() for name in files_needed(shift, JOBS.library)[0]}
    kinds = "blueprints", "passengers", "voices", "themes", "materials", "tunes", "instruments"
    there = {f"{kind}/{path.name}" for kind in kinds for path in (FOLDER / kind).glob("*")}
    assert there - used == set()


def test_its_own_passengers_come_back_and_change_the_ride():
    assert CAST.keys() <= JOBS.library.mods[0].files("passengers").keys()
    assert not any(who.is_ordinary for who in CAST.values())
    assert {table for who in CAST.values() for table in who.tables} >= TRAITS
    career = (SHIFTS[stem] for stem in IDEAS)
    shifts_with = Counter(name for shift in career for name in {who.name for who in shift.cast})
    assert min(shifts_with.values()) >= 2


def test_no_two_passengers_look_or_sound_alike(speaker):
    assert len({who.shapes for who in CAST.values()}) == len(CAST)
    voices = {who.voice for who in CAST.values()}
    assert len(voices) == len(CAST) - 1  # the burglar comes with a sack and without
    assert len({speaker.library.voice(name).pitch for name in voices}) == len(voices)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_text_is_in_every_language(code):
    texts = texts_in(code)
    pieces = (piece for shift in SHIFTS.values() for piece in shift.scenery)
    assert texts["shifts"].keys() == SHIFTS.keys()
    assert texts["briefings"].keys() == {*SHIFTS, "ending"}
    assert texts["signs"].keys() == {piece.text for piece in pieces if isinstance(piece, Sign)}
    assert texts["interface"].keys() == {"dispatcher", "ending", "ending_note"}
    assert texts["campaigns"].keys() == {JOBS.name}
    for who in CAST.values():
        assert who.phrases[code].keys() == set(CALLS) - {"taxi"}
        assert "{pad}" in who.phrases[code]["pad"]


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_no_text_was_left_in_english(code):
    english = texts_in("en")
    for name, table in texts_in(code).items():
        assert not table.items() & english[name].items()
    for who in CAST.values():
        assert not who.phrases[code].items() & who.phrases["en"].items()


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_line_can_be_spoken_and_is_soon_over(code, speaker):
    language = JOBS.library.language(code)
    voice = JOBS.library.passenger(JOBS.dispatcher).voice
    for line in texts_in(code)["briefings"].values():
        assert 3 < len(speaker.say(line, voice, code)) / RATE < 12, line
    for who in CAST.values():
        for call in CALLS:
            said = who.says(call, 3, language)
            assert 0.3 < len(speaker.say(said.text, said.voice, code)) / RATE < 4.5, said.text
