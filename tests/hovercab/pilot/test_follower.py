from functools import cache
from itertools import pairwise

import pytest

from components.airframes import Booster
from components.events import Boarded, Crashed, Delivered, Landed
from components.flight import Body, Controls, Fuel, Seat
from components.hazards import Deadly
from components.mask import Mask
from components.places import Pump, Scenery
from components.players import Purse, Spares
from components.states import Standing
from components.units import STEPS_PER_SECOND
from hovercab.loading.fittings import fitted
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Flight
from hovercab.play.spawn import spawn_player
from systems.shared.crashes import crash
from tests.helpers import LIBRARY, TWO_PADS, shift_of
from tools import difficulty

FIFTH_OF_A_SECOND = STEPS_PER_SECOND // 5
PUMP = TWO_PADS + "fuel 200 340 100\n"
OPEN = """
pad 1 100 360 90
pad 2 450 360 90
block rock 0 365 640 35
riders 1>2 2>up
gate 440 560
"""
PISTON = OPEN + "block rock 290 36 60 240\nmover steel 300 180 40 95 0 90 8 1"
read = cache(shift_of)


def fly(text=TWO_PADS, seed=0, seconds=90, meddle=lambda flight: None, skill="regular"):
    flight, keys, events = Flight(read(text)), [], []
    pilot = Follower(flight.world, flight.player, SKILLS[skill], seed)
    while flight.steps < seconds * STEPS_PER_SECOND and not flight.ended:
        meddle(flight)
        keys.append(pilot.controls())
        events += flight.step(keys[-1])
    return flight, keys, events


def test_it_answers_a_shove_no_sooner_than_a_fifth_of_a_second_later():
    _, usual, _ = fly(seconds=5)
    delays = []
    for when in range(480, 510):

        def shove(flight, when=when):
            if flight.steps == when:
                flight.world.get(flight.craft, Body).vx -= 300
                flight.world.get(flight.craft, Body).vy -= 100

        _, shoved, _ = fly(seconds=5, meddle=shove)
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


@pytest.mark.parametrize(
    "lines",
    [
        "spawn portal 200 200 as a Portal.twin=b\nspawn portal 400 200 as b Portal.twin=a",
        "spawn door 300 200 as d Body.height=120\nspawn button 60 200 Switch.doors=d",
    ],
    ids=["portal", "door"],
)
def test_it_finds_the_way_into_another_room(lines):
    lower = "block rock 300 320 10 80" if "door" in lines else "block rock 300 200 10 200"
    flight, _, _ = fly(f"{OPEN}block rock 300 36 10 164\n{lower}\n{lines}")
    assert (flight.phase, flight.savings.spares) == ("cleared", 3)


@pytest.mark.parametrize(
    "text",
    [
        OPEN + "spawn wind-layer 200 40 Body.width=240 Body.height=320 Field.dy=45 Field.dx=-40",
        OPEN.replace("pad 2 450 360 90", "spawn pad 350 300 Deck.number=2 Ferry.speed=30"),
        OPEN.replace("pad 2 450 360 90", "lift 2 450 340 90 150 10"),
    ],
    ids=["field", "ferry", "lift"],
)
def test_it_copes_with_what_it_can_only_see_or_feel(text):
    flight, _, _ = fly(text)
    assert (flight.phase, flight.savings.spares) == ("cleared", 3)


@pytest.mark.parametrize("seats", [1, 3])
def test_it_carries_all_of_several_who_wait_at_once(seats):
    def fit(flight):
        flight.world.get(flight.craft, Seat).count = seats

    riders = "pad 3 280 250 90\nwaiting 3\nriders 1>2 1>3 3>2 2>up"
    flight, _, _ = fly(OPEN.replace("riders 1>2 2>up", riders) + "fuel 280 360 90", 0, 180, fit)
    assert flight.phase == "cleared"


def test_it_waits_for_a_wall_to_go_and_flies_round_one_that_comes():
    walls = []

    def build(flight):
        world = flight.world
        if flight.steps == 0:
            walls.append(world.spawn(Body(x=220, width=10, height=400), Mask(), Scenery()))
        elif flight.steps == 1200:
            assert world.find(flight.craft, Standing)
            world.despawn(walls.pop())
        elif not walls and world.get(flight.craft, Body).x > 150:
            walls.append(world.spawn(Body(x=400, y=150, width=10, height=250), Mask(), Deadly()))

    flight, _, _ = fly(OPEN, meddle=build)
    assert (flight.phase, flight.savings.spares) == ("cleared", 3)


@pytest.mark.parametrize("line", ["block rock 300 0 10 400", "craft balloon"])
def test_it_knows_when_it_is_lost(line, monkeypatch):
    monkeypatch.setattr("hovercab.pilot.follower.pilot.LOST_AFTER", 600)
    outcome = difficulty.fly(shift_of(OPEN + line), SKILLS["regular"], 0)
    assert not outcome.cleared
    assert 600 < outcome.steps < 1500


def test_it_only_reads_the_world():
    flight, keys, _ = fly(PISTON, seconds=10)
    unwatched = Flight(flight.shift)
    for held in keys:
        unwatched.step(held)
    assert unwatched.world.snapshot() == flight.world.snapshot()


def test_it_flies_its_own_players_craft():
    flight = Flight(read(OPEN))
    world = flight.world
    player, craft = spawn_player(
        world, flight.shift.craft, flight.pads[2], Purse(), Spares(count=0)
    )
    pilot = Follower(world, player, SKILLS["expert"])
    world.remove(flight.craft, Seat)  # or the first cab would take the rider
    events = []
    while flight.steps < 15 * STEPS_PER_SECOND:
        world.steer(craft, pilot.controls())
        events += flight.step(Controls())
    assert [event.craft for event in events if isinstance(event, Boarded)] == [craft]


def test_more_skill_is_fewer_crashes():
    tunnel = OPEN + "block rock 220 36 200 250\nblock rock 220 318 200 82"
    crashes = [
        sum(fly(tunnel, seed, 12, skill=skill)[0].savings.spares < 3 for seed in range(8))
        for skill in SKILLS
    ]
    assert crashes[0] > crashes[1] > crashes[2]


def test_it_uses_a_rocket_and_hauls_what_a_hook_brings():
    fittings = [LIBRARY.fittings[name] for name in ("rocket", "tow-hook", "gyroscope")]
    flight = Flight(fitted(read(OPEN.replace("2>up", "1>up")), fittings, LIBRARY))
    pilot, kinds, fired = Follower(flight.world, flight.player, SKILLS["expert"]), set(), False
    while not (flight.ended or pilot.lost):
        kinds |= {*map(type, flight.step(pilot.controls()))}
        fired |= any(it.firing for _, (it,) in flight.world.query(Booster))
    assert (flight.phase, fired, Delivered in kinds, Crashed in kinds) == (
        "cleared",
        True,
        True,
        False,
    )
