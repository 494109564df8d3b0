"""The third campaign, as content. test_replays.py flies its proofs."""

import tomllib

import pytest

from components.events import Boarded, Crashed, Respawned
from components.flight import FULL, Body, Controls
from components.rules import RuleState, Say
from components.travellers import Chase
from components.units import steps
from hovercab.loading.badges import read_badges
from hovercab.loading.mods.needed_files import files_needed
from hovercab.loading.mods.registry import SHIPPED, Entry, ModRegistry
from hovercab.loading.shifts.description import Sign
from hovercab.play.flight import Flight
from hovercab.play.warnings import warnings_about
from systems.shared.boxes import jump

FOLDER = SHIPPED / "city-limits"
LIMITS = Entry(FOLDER, ModRegistry().consent, is_checked=True).campaign
SHIFTS = {path.stem: LIMITS.library.load(path) for path in LIMITS.shifts}


def test_it_is_five_districts_of_five_and_a_secret_in_data_alone():
    assert [len(paths) for _, paths in LIMITS.by_district] == [5] * 5
    assert LIMITS.library.mods[0].files("shifts").keys() == SHIFTS.keys()
    assert len(SHIFTS) == 26
    assert not list(FOLDER.rglob("*.py"))


def test_no_two_districts_share_a_theme_or_a_tune():
    themes = [{SHIFTS[it.stem].theme for it in paths} for _, paths in LIMITS.by_district]
    tunes = [tune for own in themes for tune in {theme.tune for theme in own}]
    assert len(tunes) == len(set(tunes))


def test_one_shift_of_each_district_hides_a_rabbit_and_all_five_open_the_secret():
    for district, paths in LIMITS.by_district:
        assert sum("spawn white-rabbit" in SHIFTS[it.stem].text for it in paths) == 1, district.name
    [badge] = (it for it in read_badges(LIMITS.library) if it.id == LIMITS.secret_badge)
    assert (badge.counts, badge.goal, badge.once_a_shift) == ("rabbit", 5, True)


def test_no_shift_has_a_warning():
    assert [str(it) for shift in SHIFTS.values() for it in warnings_about(Flight(shift))] == []


def test_every_file_is_used():
    used = {name for shift in SHIFTS.values() for name in files_needed(shift, LIMITS.library)[0]}
    kinds = "blueprints", "passengers", "voices", "themes", "materials", "tunes", "sounds"
    there = {f"{kind}/{path.name}" for kind in kinds for path in (FOLDER / kind).glob("*")}
    assert there - used == set()


@pytest.mark.parametrize("code", ["en", "de", "fr", "es", "it"])
def test_every_text_is_in_every_language(code):
    texts = tomllib.loads((FOLDER / "languages" / f"{code}.toml").read_text(encoding="utf-8"))
    assert texts["shifts"].keys() == SHIFTS.keys()
    assert texts["briefings"].keys() == {*SHIFTS, "ending"}
    assert texts["credits"]
    if code != "en":
        actions = (it for s in SHIFTS.values() for rule in s.all_rules for it in rule.actions)
        pieces = (it for s in SHIFTS.values() for it in (*s.scenery, *s.props))
        signs = {it.text for it in pieces if isinstance(it, Sign)}
        assert texts["lines"].keys() == {it.text for it in actions if isinstance(it, Say)}
        assert texts["signs"].keys() >= {it for it in signs if sum(map(str.isalpha, it)) > 3}
        assert texts["campaigns"].keys() == {LIMITS.name, *(it.name for it in LIMITS.districts)}


def until(flight, kind, **keys):
    events = (event for _ in range(steps(30)) for event in flight.step(Controls(**keys)))
    assert any(isinstance(event, kind) for event in events)


@pytest.mark.parametrize(
    "stem",
    ["lamplighter", "moths", "count-to-thunder", "grandmothers-footsteps", "will-o-the-wisp"],
)
def test_a_rider_who_boards_again_after_a_crash_brings_the_twist_no_nearer(stem):
    flight = Flight(SHIFTS[stem])
    until(flight, Boarded)
    until(flight, Crashed, x=-FULL, y=-FULL)
    until(flight, Boarded)
    flight.step(Controls())
    assert flight.world.resource(RuleState).counters["fares"] == 1


def test_the_moths_do_not_wait_over_a_new_cab():
    flight = Flight(SHIFTS["moths"])
    state = flight.world.resource(RuleState)
    state.counters = {"fares": 2, "delivered": 2}  # the next rider blows the fuse
    until(flight, Boarded)
    until(flight, Crashed, x=-FULL, y=-FULL)
    moths = [body for _, (body, _) in flight.world.query(Body, Chase)]
    for moth in moths:
        jump(moth, 70, 300)
    until(flight, Respawned)
    until(flight, Boarded)
    assert min(moth.x for moth in moths) > 350
