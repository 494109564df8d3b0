from functools import cache
from itertools import pairwise

import pytest

from components.events import Crashed, Landed
from components.flight import Body, Fuel
from components.places import Pump
from components.units import STEPS_PER_SECOND
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Flight
from systems.shared.crashes import crash
from tests.helpers import TWO_PADS, shift_of

FIFTH_OF_A_SECOND = STEPS_PER_SECOND // 5
PUMP = TWO_PADS + "fuel 200 340 100\n"
PISTON = """
pad 1 100 360 90
pad 2 450 360 90
block rock 0 365 640 35
block rock 290 36 60 240
mover steel 300 180 40 95 0 90 8 1
riders 1>2 2>up
gate 440 560
"""
read = cache(shift_of)


def fly(text=TWO_PADS, seed=0, seconds=90, meddle=lambda flight: None, skill="regular"):
    flight, keys, events = Flight(read(text)), [], []
    pilot = Follower(flight.world, flight.craft, SKILLS[skill], seed)
    while flight.steps < seconds * STEPS_PER_SECOND and not flight.ended:
        meddle(flight)
        keys.append(pilot.controls())
        events += flight.step(keys[-1])
    return flight, keys, events


def test_it_answers_a_shove_no_sooner_than_a_fifth_of_a_second_later():
    _, usual, _ = fly(seconds=7)
    delays = []
    for when in range(600, 630):

        def shove(flight, when=when):
            if flight.steps == when:
                flight.world.get(flight.craft, Body).vx -= 300
                flight.world.get(flight.craft, Body).vy -= 100

        _, shoved, _ = fly(seconds=7, meddle=shove)
        delays.append(next(n for n, keys in enumerate(shoved) if keys != usual[n]) - when)
    assert min(delays) == FIFTH_OF_A_SECOND


@pytest.mark.parametrize("seed", range(3))
def test_its_keys_are_on_or_off_and_change_at_most_eight_times_a_second(seed):
    _, keys, _ = fly(seed=seed)
    assert {held.x for held in keys} | {held.y for held in keys} == {-100, 0, 100}
    assert any(held.gear for held in keys)
    changes = [n for n, (a, b) in enumerate(pairwise(keys)) if (a.x, a.y) != (b.x, b.y) or b.gear]
    assert len(changes) > 30
    assert min(b - a for a, b in pairwise(changes)) >= STEPS_PER_SECOND / 8


def test_a_seed_is_one_flight():
    first, again, other = (fly(seed=seed, seconds=8)[1] for seed in (1, 1, 2))
    assert first == again != other


def test_it_goes_on_with_a_spare_cab():
    def wreck(flight):
        if flight.steps == 600:
            crash(flight.world, flight.craft, "hit")

    flight, _, _ = fly(meddle=wreck)
    assert (flight.phase, flight.savings.spares) == ("cleared", 2)


@pytest.mark.parametrize(("level", "fills_up"), [(100, False), (20, True)])
def test_it_calls_at_a_pump_when_it_must(level, fills_up):
    def drain(flight):
        if flight.steps == 0:
            flight.world.get(flight.craft, Fuel).level = level

    flight, _, events = fly(PUMP, meddle=drain)
    decks = [event.deck for event in events if isinstance(event, Landed)]
    assert flight.phase == "cleared"
    assert any(flight.world.find(deck, Pump) for deck in decks) == fills_up


@pytest.mark.parametrize("ahead", [0, 2, 4, 6])
def test_it_waits_for_a_piston(ahead):
    flight, _, events = fly(PISTON.replace("90 8 1", f"90 8 {ahead}"))
    assert flight.phase == "cleared"
    assert not any(isinstance(event, Crashed) for event in events)
