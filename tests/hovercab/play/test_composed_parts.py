"""Parts together with each other, with doors and with rules, in whole flights."""

from itertools import pairwise

import pytest

from hovercab.api import Beam, Body, Controls, Crashed, Fuel, Gravity, Purse, Sea, Shielded
from hovercab.play.warnings import warnings_about
from systems.shared.boxes import jump
from systems.shared.decks import let_go
from tests.helpers import TWO_PADS, flight_of


def dropped(lines, steps=300):
    """From above the middle of the field."""
    flight = flight_of(TWO_PADS + lines)
    world = flight.world
    let_go(world, flight.craft)
    world.remove(flight.craft, Shielded)
    jump(world.get(flight.craft, Body), 300, 60)
    events = [event for _ in range(steps) for event in flight.step(Controls())]
    return flight, any(isinstance(event, Crashed) for event in events)


WALL = "block rock 250 200 140 4 as wall\n"
LASER = "spawn laser 20 192 as ray Beam.angle=0"


@pytest.mark.parametrize(
    ("lines", "crashes"),
    [
        (WALL, True),
        (WALL + "when start do set wall Bouncy", False),
        (WALL + "when start do set wall Blink.on=0.5 Blink.off=9", False),
        (
            WALL
            + "when start do set wall Blink.on=0.1 Blink.off=9 then wait 1 then set wall -Blink",
            True,
        ),
        (WALL + "when start do set wall Bouncy Grow.tall=9 Swing.seconds=3 Swing.dy=-40", False),
        (LASER, True),
        (LASER + " Door.open=true", False),
        (LASER + "\nspawn door 200 170", False),
        (LASER + "\nspawn door 200 170 Door.open=true", True),
        (LASER + "\nspawn trampoline 200 195", False),
        (LASER + "\nwhen after 1.2 do remove ray", False),
        ("spawn puffer 270 190 Grow.wait=0 Grow.seconds=1 Grow.returns=false", True),
        ("spawn puffer 270 190 -Grow", False),
        ("spawn tide 100 200 Tide.wait=0 Tide.seconds=1 Tide.returns=false", True),
    ],
)
def test_whether_a_falling_cab_is_wrecked(lines, crashes):
    assert dropped(lines)[1] == crashes


def test_a_rule_spawns_only_a_few_beams():
    flight, _ = dropped("when every 0.01 do spawn laser 100 100", 30)
    assert len(flight.world.query(Beam)) == 4


def test_pickups_do_what_their_rules_say():
    lines = "spawn coin 310 100\nspawn fuel-can 310 130\nwhen start do set craft Fuel.level=10"
    flight, _ = dropped(lines, 200)
    assert flight.world.get(flight.player, Purse).cents == 100
    assert flight.world.get(flight.craft, Fuel).level == 40


def test_a_change_that_a_rule_sets_anew_goes_on_from_where_it_is():
    dial = "spawn gravity-dial 100 100 as d GravityDial.wait=0 GravityDial.seconds=1\n"
    rule = "when after 1 do set d GravityDial.angle=-90 GravityDial.returns=false"
    flight = flight_of(TWO_PADS + dial + rule)
    pulls = []
    for _ in range(300):
        flight.step(Controls())
        pulls.append(flight.world.resource(Gravity).sideways)
    assert max(abs(a - b) for a, b in pairwise(pulls)) < 0.03
    assert pulls[-1] == pytest.approx(-0.8)


def test_a_flight_with_them_all_goes_the_same_after_a_snapshot():
    names = "bumper", "muddle", "barrier", "laser", "puffer", "tide", "gravity-dial", "fuel-can"
    lines = "".join(f"spawn {name} {160 + 35 * n} 200\n" for n, name in enumerate(names))
    world = dropped(lines, 100)[0].world
    saved, events, end = world.snapshot(), world.step(600), world.snapshot()
    world.restore(saved)
    assert world.step(600) == events
    assert {it: set(map(repr, parts)) for it, parts in world.snapshot().entities.items()} == {
        it: set(map(repr, parts)) for it, parts in end.entities.items()
    }
    assert world.query(Sea)


@pytest.mark.parametrize(
    ("line", "idle", "code"),
    [
        ("barrier 300 100", "Blink.off=0", "no_change"),
        ("muddle 300 100", "Reversed.x=false", "no_change"),
        ("puffer 300 100", "Grow.wide=1 Grow.tall=1", "no_change"),
        ("gravity-dial 300 100", "GravityDial.angle=0 GravityDial.factor=1", "no_change"),
        ("tide 300 300", "\nsea 300", "no_change"),
        ("laser 300 30", "Beam.angle=-90", "dud"),
        ("pickup 300 100 Lock", "-Lock", "no_effect"),
        ("shot 300 100 Booster.dx=9", "Booster.key=up", "no_driver"),
        ("sparrow 300 100", "Bird.finds=50", "no_perch"),
    ],
)
def test_a_part_that_would_do_nothing_warns(line, idle, code):
    def codes(text):
        flight = flight_of(f"{TWO_PADS}block rock 380 200 40 9\nspawn {text}")
        return [it.code for it in warnings_about(flight)]

    assert (codes(line), codes(f"{line} {idle}")) == ([], [code])
