"""The campaign for several cabs, as content. The tests of `prove` hold its replays."""

import tomllib
from collections import Counter

import pytest

from components.events import Boarded, Crashed, Hitched
from components.flight import FULL, Body, Controls, Thrusters
from components.loads import Tow
from components.machines import Door, Switch
from components.places import Deck, Origin, Scenery
from components.states import Standing
from components.units import steps
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Flight
from hovercab.play.match import match_of
from hovercab.play.rooms import opener_before
from hovercab.play.solid_pixels import solid_pixels
from systems.shared.boxes import centre
from tests.helpers import ROOT

FOLDER = ROOT / "content" / "mods" / "full-rank"
RANK = load_mod(Mod(FOLDER))
SHIFTS = {path.stem: RANK.library.load(path) for path in RANK.shifts}
ARENAS = [stem for stem, shift in SHIFTS.items() if shift.way == "war"]
WITH_DOORS = "after-you", "open-wide", "air-lock"
WITH_LOADS = "two-to-lift", "heave-ho"


def flight_of(stem, cabs):
    return Flight(SHIFTS[stem], match=match_of(cabs, SHIFTS[stem].way))


def wait(flight, seconds):
    idle = [Controls()] * len(flight.players)
    return [event for _ in range(steps(seconds)) for event in flight.step(*idle)]


def test_it_has_fifteen_shifts_for_several_as_data_alone():
    assert Counter(it.way for it in SHIFTS.values()) == {"together": 5, "war": 6, "race": 4}
    assert all(shift.cabs > 1 for shift in SHIFTS.values())
    assert all(RANK.shipped_replay(path) for path in RANK.shifts)
    assert not list(FOLDER.rglob("*.py"))


@pytest.mark.parametrize("code", ["en", "de", "fr", "es", "it"])
def test_each_has_a_title_and_a_briefing(code):
    texts = tomllib.loads((FOLDER / "languages" / f"{code}.toml").read_text(encoding="utf-8"))
    assert texts["shifts"].keys() == texts["briefings"].keys() == SHIFTS.keys()


@pytest.mark.parametrize("stem", SHIFTS)
def test_four_cabs_start_on_pads_and_come_to_no_harm(stem):
    flight = flight_of(stem, 4)
    assert not any(isinstance(it, Crashed) for it in wait(flight, 4))
    assert all(flight.world.find(it, Standing) for it in flight.crafts)


@pytest.mark.parametrize("stem", ARENAS)
def test_an_arena_is_mirrored_with_its_starts_its_fares_and_all_that_moves(stem):
    shift, flight = SHIFTS[stem], flight_of(stem, 4)
    world = flight.world
    wait(flight, 2)

    def is_mirrored(things):
        places = [centre(world.get(it, Body)) for it in things]
        flipped = [(shift.width - x, y) for x, y in places]
        return Counter(map(rounded, places)) == Counter(map(rounded, flipped))

    def rounded(place):
        return round(place[0], 2), round(place[1], 2)

    solid = solid_pixels(flight) > 0
    assert (solid != solid[:, ::-1]).sum() < solid.sum() / 200  # the pixels on a slope's edge
    assert is_mirrored(flight.crafts)
    assert is_mirrored(it for it, (body, _) in world.query(Body, Origin) if body.width)

    across = {deck.number: centre(body) for _, (body, deck) in world.query(Body, Deck)}
    across[None] = (sum(shift.gate) / 2, 0)
    trips = [(across[it.origin], across[it.destination]) for it in shift.trips]
    flipped = [tuple((shift.width - x, y) for x, y in trip) for trip in trips]
    assert Counter(trips) == Counter(flipped)


@pytest.mark.parametrize("stem", WITH_DOORS)
def test_a_door_is_shut_before_the_cab_that_opened_it_can_be_there(stem):
    flight = flight_of(stem, 2)
    world, cab = flight.world, flight.world.get(flight.craft, Body)
    pads = {deck.number: it for it, (deck,) in world.query(Deck)}
    last = pads[SHIFTS[stem].trips[-1].origin]
    assert opener_before(world, flight.craft, last) is not None

    push = world.get(flight.craft, Thrusters).side
    for _, (body, switch) in world.query(Body, Switch):
        for door in switch.doors:
            bars, seconds = world.get(door, Body), switch.seconds + world.get(door, Door).shutting
            assert switch.seconds
            assert world.find(door, Scenery)
            # From the very end of the switch, until its tail is past the door's far side.
            gap = max(bars.x - body.x - body.width, body.x - bars.x - bars.width)
            assert push * seconds**2 / 2 < abs(gap) + bars.width + cab.width / 2


@pytest.mark.parametrize("stem", WITH_LOADS)
def test_one_cab_of_two_cannot_lift_a_load(stem):
    for index in range(len(flight_of(stem, 2).world.query(Tow))):
        flight = flight_of(stem, 2)
        world, cab = flight.world, flight.world.get(flight.craft, Body)
        _, (load, _) = world.query(Body, Tow)[index]
        world.remove(flight.craft, Standing)
        cab.x, cab.y, rest = centre(load)[0] - cab.width / 2, load.y - cab.height - 8, load.y
        events = [it for _ in range(steps(2)) for it in flight.step(Controls(y=-FULL), Controls())]
        assert any(isinstance(it, Hitched) for it in events)
        assert load.y == rest


def test_a_rival_holds_the_first_door_until_its_mate_holds_both():
    flight = flight_of("air-lock", 2)
    rivals = [Follower(flight.world, it, SKILLS["expert"], it) for it in flight.players]
    events = (it for _ in range(steps(40)) for it in flight.step(*(r.controls() for r in rivals)))
    assert any(isinstance(it, Boarded) for it in events)
