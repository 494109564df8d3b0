import pytest

from components.events import Crashed, Landed, TookOff
from components.flight import Body, Gear
from components.places import Deck
from components.states import LiftingOff, Standing
from systems.flight.touch_down import TouchDown
from systems.world import World


def approach(*, x=120, vx=0, vy=10, bottom=199.5, before=199, gear=1, deck_vy=0):
    """A cab that has just moved, over a deck from x 100 to 200 at y 200."""
    world = World(TouchDown)
    deck = world.spawn(Body(x=100, y=200, previous_y=200, width=100, vy=deck_vy), Deck())
    cab = world.spawn(
        Body(x=x, y=bottom - 16, previous_y=before - 16, width=32, height=16, vx=vx, vy=vy),
        Gear(soft=40, hard=80, left_foot=6, right_foot=26, position=gear),
    )
    return world, cab, deck


@pytest.mark.parametrize(
    ("speeds", "touchdown"),
    [
        ({"vy": 40}, "soft"),
        ({"vy": 40.1}, "hard"),
        ({"vy": 80}, "hard"),
        ({"vx": -20}, "soft"),
        ({"vx": -21}, "hard"),
        ({"vy": 100, "deck_vy": 70}, "soft"),
        ({"vy": 0, "deck_vy": -50}, "hard"),
    ],
)
def test_the_speed_against_the_deck_decides_the_landing(speeds, touchdown):
    world, cab, deck = approach(**speeds)

    assert world.step() == [Landed(craft=cab, deck=deck, touchdown=touchdown)]
    body = world.get(cab, Body)
    assert (body.y, body.vx, body.vy) == (184, 0, 0)
    assert world.get(cab, Standing).deck == deck


@pytest.mark.parametrize("speeds", [{"vy": 80.1}, {"vx": 41}])
def test_too_fast_is_a_crash(speeds):
    world, cab, _ = approach(**speeds)
    assert world.step() == [Crashed(craft=cab, cause="too_fast")]


@pytest.mark.parametrize(("x", "lands"), [(93.9, False), (94, True), (174, True), (174.1, False)])
def test_both_legs_must_be_on_the_deck(x, lands):
    world, _, _ = approach(x=x)
    assert bool(world.step()) == lands


@pytest.mark.parametrize(
    "miss", [{"gear": 0.99}, {"bottom": 198.9}, {"before": 200.6, "bottom": 201}, {"vy": -1}]
)
def test_no_landing_with_the_gear_in_or_from_below_or_on_the_way_up(miss):
    world, _, _ = approach(**miss)
    assert world.step() == []


def test_a_lift_off_counts_once_the_craft_has_left():
    world, cab, deck = approach(vy=-1)
    world.add(cab, LiftingOff(deck=deck))
    assert world.step(2) == [TookOff(craft=cab)]


def test_a_craft_that_drops_straight_back_never_left():
    world, cab, deck = approach(vy=500)
    world.add(cab, LiftingOff(deck=deck))
    assert world.step() == []
    assert world.get(cab, Standing).deck == deck
