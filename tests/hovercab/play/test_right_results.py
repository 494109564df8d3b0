"""Whole flights in which a part once did nothing, or the wrong thing."""

from math import inf, nan

import pytest

from components.flight import Body, Controls
from components.spawners import Sent
from hovercab.play.flight import Flight
from hovercab.play.log import LoggedFlight
from hovercab.play.warnings import warnings_about
from systems.flight.fire_jets import FireJets
from tests.helpers import TWO_PADS, flight_of, library_of, shift_of

LOW_PAD = "pad 1 40 355 90\nriders 1>up\n"
UNSOLID = '[[shapes]]\nbox = {}\npaint = "#ff00ff40"\nsolid = false\n'


def hold(flight, steps, x=0, y=0):
    return [type(it).__name__ for _ in range(steps) for it in flight.step(Controls(x=x, y=y))]


def cab(flight):
    return flight.world.get(flight.craft, Body)


def modded(folder, blueprint, line):
    files = {"blueprints/mine.toml": blueprint, "shifts/a.txt": f"{line}\n{LOW_PAD}"}
    return Flight(library_of(folder, files).load(folder / "shifts" / "a.txt"))


@pytest.mark.parametrize("y", range(500, 520, 3))
def test_a_strong_field_takes_no_cab_through_a_beam(y):
    flight = flight_of(
        "size 640 4000\npad 1 40 3900 60\nriders 1>up\n"
        "spawn updraught 0 100 Body.width=640 Body.height=3800 Field.dy=-1000 Field.fade=0\n"
        f"beam 0 {y} 640 {y}"
    )
    hold(flight, 5, y=-100)
    flight.step(Controls(y=-100, gear=True))
    assert "Crashed" in hold(flight, 450, y=-100)
    assert y - 20 < cab(flight).y < y + 3


@pytest.mark.parametrize("craft", ["cab", "balloon"])
@pytest.mark.parametrize(("asked", "given"), [(-1000, -100), (-inf, -100), (nan, 0), (10**30, 100)])
def test_controls_are_clamped_and_logged_as_they_were_flown(craft, asked, given):
    wild, tame = (LoggedFlight(shift_of(f"craft {craft}\n{TWO_PADS}")) for _ in range(2))
    for flight, lever in (wild, asked), (tame, given):
        hold(flight, 90, y=-100)
        hold(flight, 30, x=lever, y=lever)
    assert (cab(wild), wild.controls) == (cab(tame), tame.controls)


def test_controls_that_a_system_has_written_are_clamped_too():
    flight = flight_of(TWO_PADS)
    hold(flight, 5, y=-100)
    flight.world.get(flight.craft, Controls).y = -900
    before = cab(flight).vy
    FireJets().process(flight.world)
    assert 0 < before - cab(flight).vy < 3


@pytest.mark.parametrize(
    ("box", "x", "y"), [([0, 0, 200, 200], 0, 150), ([-99, -99, 200, 200], 99, 249)]
)
def test_a_field_whose_shapes_are_all_unsolid_is_where_they_are(tmp_path, box, x, y):
    flight = modded(tmp_path, f"[Field]\ndx = 500\n{UNSOLID.format(box)}", f"spawn mine {x} {y}")
    [(_, (body, _))] = flight.world.query(Body, *flight.world.kinds("region"))
    assert (body.x, body.y, body.width, body.height) == (0, 150, 200, 200)
    assert warnings_about(flight) == []
    hold(flight, 90, y=-100)
    assert cab(flight).vx > 50


def test_a_switch_whose_shapes_are_all_unsolid_can_be_touched(tmp_path):
    flight = modded(tmp_path, f"[Switch]\n{UNSOLID.format([0, 0, 90, 9])}", "spawn mine 40 320")
    assert "Pressed" in hold(flight, 120, y=-100)


def test_what_would_kill_unseen_stays_harmless_and_gets_a_warning(tmp_path):
    flight = modded(tmp_path, f"[Deadly]\n{UNSOLID.format([0, 0, 90, 9])}", "spawn mine 40 200")
    assert [(it.line, it.warning) for it in warnings_about(flight)] == [(1, True)]


def test_a_switch_stops_a_fan_that_has_a_door_and_it_blows_again_when_the_time_is_up():
    flight = flight_of(
        f"{LOW_PAD}spawn fan 20 50 as fan Door Body.height=260\n"
        "spawn button 75 325 Switch.doors=fan Switch.seconds=1"
    )
    assert "Pressed" in hold(flight, 150, y=-100)
    assert (cab(flight).y < 290, cab(flight).vx) == (True, 0)
    hold(flight, 110, y=-60)
    assert cab(flight).vx > 0


@pytest.mark.parametrize(("door", "sends"), [("Door", True), ("Door.open=true", False)])
def test_a_spawner_whose_door_is_open_sends_nothing(door, sends):
    flight = flight_of(f"{LOW_PAD}spawn hail 300 44 {door}")
    hold(flight, 120)
    assert bool(flight.world.query(Sent)) == sends
