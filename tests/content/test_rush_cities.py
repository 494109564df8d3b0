"""The cities of Rush, as content. test_replays.py holds their proofs."""

import tomllib

import pytest

from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.replay.file import load_replay
from tests.helpers import ROOT

FOLDER = ROOT / "content" / "mods" / "rush"
RUSH = load_mod(Mod(FOLDER))
CITIES = {path: RUSH.library.load(path) for path in RUSH.shifts}


def test_four_cities_scroll_and_each_has_its_own_theme_and_tune():
    assert all(city.rush == 180 and city.scrolls for city in CITIES.values())
    assert len({city.theme.name for city in CITIES.values()}) == 4
    assert len({city.theme.tune for city in CITIES.values()}) == 4


@pytest.mark.parametrize("path", CITIES, ids=lambda path: path.stem)
def test_every_pad_has_fares_and_the_ace_delivers_a_dozen(path):
    city = CITIES[path]
    numbers = {pad.number for pad in city.pads}
    assert {it.origin for it in city.trips} == {it.destination for it in city.trips} == numbers
    assert len(load_replay(RUSH.shipped_replay(path)).result.steps_of("Paid")) >= 12


@pytest.mark.parametrize("code", ["en", "de", "fr", "es", "it"])
def test_each_language_names_and_briefs_every_city(code):
    texts = tomllib.loads((FOLDER / "languages" / f"{code}.toml").read_text(encoding="utf-8"))
    assert set(texts["shifts"]) == set(texts["briefings"]) == {path.stem for path in CITIES}
