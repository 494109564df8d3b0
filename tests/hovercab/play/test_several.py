"""Whole flights of several cabs."""

from itertools import combinations
from random import Random

import pytest

from components.events import Boarded, Crashed, Earned, GameOver, Hitched, Paid, Respawned
from components.flight import Body, Controls, Thrusters
from components.loads import Tow
from components.matches import Race
from components.players import Owner, Purse
from components.states import Hovering, Standing
from components.units import steps
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.team.proof import prove_several
from hovercab.play.flight import Flight, Savings
from hovercab.play.goals import goal_of
from hovercab.play.match import Entrant, Match, match_of
from systems.shared.boxes import jump, overlap
from systems.shared.crashes import crash
from systems.shared.decks import let_go
from systems.shared.money import pay
from tests.helpers import TWO_PADS, shift_of

UP, IDLE = Controls(y=-100), Controls()
MIRRORED = """start 1 2
pad 1 200 300 60
pad 2 380 300 60
pad 3 270 340 100
riders 3>1 3>2 3>up
spawn coin 313 250
spawn zone 0 150 as z Body.width=640 Body.height=132
when Entered z once do pay 7
"""
SHIPPED = [(it.library, path) for it in ModRegistry().campaigns() for path in it.shifts]


def flight_of(text, players=2, way="together", spares=3):
    return Flight(shift_of(text), Savings(spares=spares), match_of(players, way))


def wait(flight, seconds, *held):
    held = held or [IDLE] * len(flight.crafts)
    return [event for _ in range(steps(seconds)) for event in flight.step(*held)]


def bodies(flight):
    return [flight.world.get(craft, Body) for craft in flight.crafts]


def drop(flight, seat, x, y):
    if flight.world.find(flight.crafts[seat], Standing):
        let_go(flight.world, flight.crafts[seat])
    jump(bodies(flight)[seat], x, y)


@pytest.mark.parametrize(("library", "path"), SHIPPED, ids=[path.stem for _, path in SHIPPED])
def test_every_shipped_shift_starts_four_cabs_apart_and_safe(library, path):
    shift = library.load(path)
    for way in "together", "race":
        flight = Flight(shift, match=match_of(4, way))
        assert not any(overlap(a, b) for a, b in combinations(bodies(flight), 2))
        assert not [it for it in wait(flight, 3) if isinstance(it, Crashed)]


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        ("pad 1 100 300 200\nriders 1>up", 4),
        ("pad 1 100 300 24\nriders 1>up", 1),
        ("pad 1 100 300 40\npad 2 500 300 40\nriders 1>up", 2),
        ("pad 1 100 300 40\npad 2 500 300 40\nblock rock 300 0 20 400\nriders 1>up", 1),
        ("pad 1 100 300 40\npad 2 500 300 40\nmover van 300 280 30 16 250 0 4\nriders 1>up", 1),
    ],
)
def test_cabs_share_the_pad_or_take_safe_ones_or_hover(text, standing):
    flight = flight_of(text, 4)
    before = [(it.x, it.y) for it in bodies(flight)]
    wait(flight, 0.5)
    assert len(flight.world.query(Hovering)) == 4 - standing
    assert [(it.x, it.y) for it in bodies(flight)] == before
    assert not any(overlap(a, b) for a, b in combinations(bodies(flight), 2))


def test_seats_have_their_own_pads_and_crafts_and_move_on_each_round():
    seats = Entrant(), Entrant(craft="bus")
    for number, pads in enumerate([(2, 1), (1, 2)]):
        flight = Flight(shift_of(TWO_PADS + "start 2 1"), match=Match(seats=seats, round=number))
        decks = [flight.world.get(it, Standing).deck for it in flight.crafts]
        assert decks == [flight.pads[it] for it in pads]
        assert [it.width for it in bodies(flight)] == [32, 48]
    with pytest.raises(ContentError, match="no craft"):
        Flight(shift_of(TWO_PADS), match=Match(seats=(Entrant(), Entrant(craft="crate"))))


def test_a_chosen_craft_that_is_too_large_for_the_start_begins_elsewhere():
    shift = shift_of("pad 1 100 300 36\nblock rock 90 280 9 30\nriders 1>up")
    flight = Flight(shift, match=Match(seats=(Entrant(craft="bus"), Entrant())))
    assert not [it for it in wait(flight, 0.5) if isinstance(it, Crashed)]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("cabs 5", "from 1 to 4"),
        ("cabs 2 wor", "war"),
        ("start 1 7", "no pad 7"),
        ("start 1 2 1 2 1", "4 pads at most"),
    ],
)
def test_mistakes(line, told):
    with pytest.raises(ContentError, match=told):
        shift_of(TWO_PADS + line)


def test_together_is_one_purse_even_after_winding_back():
    flight = flight_of(TWO_PADS)
    snapshot = flight.world.snapshot()
    pay(flight.world, flight.crafts[0], 5)
    flight.world.restore(snapshot)
    pay(flight.world, flight.crafts[1], 70)
    assert [flight.world.get(it, Purse).cents for it in flight.players] == [70, 70]


def test_together_is_over_only_when_no_cab_is_left():
    flight = flight_of(TWO_PADS, spares=0)
    crash(flight.world, flight.crafts[0], "hit")
    wait(flight, 3)
    assert flight.phase == "playing"
    crash(flight.world, flight.crafts[1], "hit")
    assert [type(it) for it in flight.step(IDLE, IDLE)].count(GameOver) == 1
    assert (flight.phase, flight.winners) == ("over", [])


def test_a_contest_never_runs_out_of_cabs():
    flight = flight_of(TWO_PADS, way="war", spares=0)
    crash(flight.world, flight.craft, "hit")
    assert Respawned(craft=flight.craft) in wait(flight, 3)


@pytest.mark.parametrize("first", [0, 1])
def test_whoever_landed_first_gets_the_rider_though_the_other_is_nearer(first):
    flight = flight_of(MIRRORED, way="war")
    drop(flight, first, 336, 323)
    drop(flight, 1 - first, 280, 318)
    boarded = next(it for it in wait(flight, 4) if isinstance(it, Boarded))
    assert boarded.craft == flight.crafts[first]


def test_holding_down_leaves_the_rider_to_another():
    for seat, held in enumerate([(IDLE, Controls(y=100)), (Controls(y=100), IDLE)]):
        flight = flight_of(TWO_PADS)
        boarded = [it.craft for it in wait(flight, 4, *held) if isinstance(it, Boarded)]
        assert boarded == [flight.crafts[seat]]


def test_in_turns_only_the_driver_steers_and_a_crash_passes_the_cab_on():
    flight = flight_of(TWO_PADS, way="turns")
    wait(flight, 0.1, IDLE, UP)
    assert flight.world.find(flight.craft, Standing)
    crash(flight.world, flight.craft, "hit")
    wait(flight, 2.5, IDLE, UP)
    assert flight.world.get(flight.craft, Owner).player == flight.players[1]
    assert not flight.world.find(flight.craft, Standing)


def test_in_turns_an_odd_fare_puts_nobody_ahead():
    flight = flight_of("pad 1 280 120 80\npad 2 500 300 80\nriders 1>up", way="turns")
    wait(flight, 3)
    while not flight.ended:
        events = flight.step(UP, UP)
    [cents] = [it.fare + it.tip for it in events if isinstance(it, Paid)]
    assert [(it.fares, it.cents) for it in flight.standings] == [(1, cents), (0, cents)]


def test_a_race_goes_by_checkpoints_or_else_by_the_riders_stops():
    flight = flight_of(TWO_PADS, way="race")
    assert flight.world.resource(Race).course == (flight.pads[2],)
    gates = "spawn checkpoint 300 99 RaceGate.number=2\nspawn checkpoint 200 99"
    flight = flight_of(TWO_PADS + gates, way="race")
    assert flight.world.get(goal_of(flight.world, flight.craft).place, Body).x == 200


def test_free_cabs_are_shown_different_fares():
    text = "start 1 2\npad 1 9 300 60\npad 2 570 300 60\npad 3 99 200 60\npad 4 480 200 60\n"
    flight = flight_of(text + "riders 4>1 3>2 1>up", way="war")
    wait(flight, 2)
    assert [goal_of(flight.world, it).deck for it in flight.crafts] == [
        flight.pads[3],
        flight.pads[4],
    ]


def test_a_timer_means_every_cab_that_passes_its_tests_and_does_the_rest_once():
    rules = """when start do set craft Thrusters.up=300
when start if player > 1 and cabs = 3 do count n 1 then pay n"""
    flight = flight_of(TWO_PADS + rules, 3, "war")
    earned = {(it.craft, it.cents) for it in wait(flight, 0.1) if isinstance(it, Earned)}
    assert earned == {(craft, 1) for craft in flight.crafts[1:]}
    assert [flight.world.get(it, Thrusters).up for it in flight.crafts] == [300] * 3


def test_a_load_for_two_holds_one_cab_back_and_comes_up_with_both():
    flight = flight_of(TWO_PADS + "block rock 200 316 200 9\nspawn crate 290 300 Tow.cabs=2")
    [(_, (load, tow))] = flight.world.query(Body, Tow)
    drop(flight, 0, 266, 275)
    wait(flight, 1.5, UP, IDLE)
    assert (load.y, tow.craft) == (300, flight.craft)
    drop(flight, 1, 302, 275)
    assert Hitched in map(type, wait(flight, 1.5, UP, UP))
    assert load.y < 280


@pytest.mark.parametrize("seed", range(8))
def test_swapping_seats_and_scripts_swaps_all_else(seed):
    """The scripts mirror each other, so that whatever one cab reaches, both do in one step."""
    dice = Random(seed)
    script = [Controls(x=100, y=-100)] * dice.randrange(50, 90)
    for _ in range(12):
        script += [Controls(x=dice.choice([0, 60, -40]), y=dice.choice([0, -50, -100]))] * 30
    flights = [
        Flight(shift_of(MIRRORED), match=Match(way="war", seats=(Entrant(),) * 2, round=n))
        for n in (0, 1)
    ]
    for held in script:
        mirrored = Controls(x=-held.x, y=held.y)
        flights[0].step(held, mirrored)
        flights[1].step(mirrored, held)
        assert bodies(flights[0]) == bodies(flights[1])[::-1]
    purses = [[it.world.get(player, Purse).cents for player in it.players] for it in flights]
    assert purses[0] == purses[1][::-1]
    assert purses[0][0] != purses[0][1]


@pytest.mark.parametrize("way", ["together", "war", "race", "turns"])
def test_rivals_clear_each_way(way):
    proof = prove_several(shift_of(TWO_PADS), match_of(2, way))
    assert (proof.cleared, len(proof.others)) == (True, 1)


def test_two_pilots_haul_a_load():
    text = "cabs 2\npad 1 40 300 100\npad 2 330 260 100\nblock rock 150 316 120 9\nriders 2>up\n"
    shift = shift_of(text + "spawn crate 200 300 Tow.cabs=2 Tow.goal=2")
    assert prove_several(shift, match_of(2)).cleared
