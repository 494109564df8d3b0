from collections import Counter

import pytest

from components.places import Deck
from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.explorer.pilot import explore
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import library_of, shift_of

AMPLE = 300  # seconds: it stops at the first flight, which is the same on any machine
PADS = "pad 1 40 340 90\npad 2 480 340 90\nriders 1>2 2>up\n"
WALL = PADS + "gate 480 580\nblock rock 300 36 30 364\n"
DOORWAY = PADS + "gate 480 580\nblock rock 300 36 12 220\nblock rock 300 326 12 74\n"
DOOR = "spawn door 300 256 as way Body.height=70\n"

# Each with what must happen on the way.
SHIFTS = {
    "portal": (
        WALL + "spawn portal 200 200 as a Portal.twin=b\nspawn portal 400 200 as b Portal.twin=a",
        "Teleported",
    ),
    "timed door": (
        DOORWAY + DOOR + "spawn switch 60 120 Switch.doors=way Switch.seconds=5",
        "Pressed",
    ),
    "button behind another door": (
        DOORWAY + DOOR + "block rock 0 130 120 10\nspawn door 108 36 as inner Body.height=94\n"
        "spawn button 40 70 Switch.doors=way\nspawn button 200 200 Switch.doors=inner",
        "Pressed",
    ),
    "load": (PADS + "pad 3 200 340 80\nspawn crate 220 310 Tow.goal=2", "Delivered"),
    "balloon": (
        PADS + "craft balloon\ngate 400 600\n"
        "spawn wind-layer 0 150 Body.width=510 Body.height=120 Field.dx=60",
        "Paid",
    ),
    "tilt": (PADS + "craft leaner", "Paid"),
    "wings": (
        "size 1200 400\ncraft glider\ngate 1000 1200\npad 1 40 100 90\nriders 1>up\n"
        "spawn updraught 1000 20 Body.width=200 Body.height=380 Field.dy=-200",
        "Paid",
    ),
    "ferry": (
        "pad 1 40 340 90\nspawn ferry 200 250 Deck.number=2 Ferry.path=300,0 Ferry.speed=60\n"
        "riders 1>2 2>up",
        "Paid",
    ),
    "watchman with the key": (PADS + "pad 3 220 340 160\nspawn watchman 280 310 Lock", "Stomped"),
    "hail": (PADS + "spawn hail 160 40 Body.width=300 Spawner.seconds=0.3", "Paid"),
    "boss to stomp": (PADS + "spawn tow-truck 150 220 Boss.life=2", "BossBeaten"),
    "lift met from below": (
        "pad 1 30 340 80\nblock steel 380 100 10 210\nblock steel 460 100 10 300\n"
        "block steel 380 90 90 10\nlift 2 395 370 60 150 9\nriders 1>2 2>up",
        "Paid",
    ),
}


def flown(shift, attempt):
    report = fly(Flight(shift), attempt.controls)
    return report, Counter(event["type"] for event in report["events"])


def assert_cleared(shift):
    attempt = explore(shift, AMPLE, polish=False)
    report, happened = flown(shift, attempt)
    assert (attempt.cleared, attempt.passengers) == (True, len(shift.trips))
    assert (report["phase"], report["steps"]) == ("cleared", len(attempt.controls))
    assert not happened["Crashed"]
    return report, happened


@pytest.mark.parametrize("name", SHIFTS)
def test_it_clears_a_shift_with(name):
    text, event = SHIFTS[name]
    _, happened = assert_cleared(shift_of(text))
    assert happened[event]


def test_it_calls_at_a_pump_when_the_tank_would_not_last(tmp_path):
    library = library_of(
        tmp_path, {"blueprints/small.toml": 'extends = "cab"\n[Fuel]\ncapacity = 22'}
    )
    report, _ = assert_cleared(read_shift(PADS + "craft small\nfuel 400 300 60", library))
    assert any(event.get("pad") == "fuel" for event in report["events"])


def test_it_feels_a_force_that_only_a_mod_knows(tmp_path):
    code = (
        "from hovercab.api import STEP, Body, Controls, System\n"
        "class Suck(System):\n"
        "    def process(self, world):\n"
        "        for _, (body, _) in world.query(Body, Controls):\n"
        "            body.vx -= 60 * STEP\n"
        "def setup(mod):\n"
        "    mod.add_system(Suck, 'wind')\n"
    )
    assert_cleared(read_shift(PADS, library_of(tmp_path, {"mod.py": code}, trusted=True)))


def test_a_seed_always_flies_the_same_and_another_differently():
    shift = shift_of(PADS)
    first, again, other = (explore(shift, AMPLE, seed, polish=False) for seed in (1, 1, 2))
    assert first == again != other


def test_time_left_over_makes_the_flight_quicker(monkeypatch):
    ticks = iter(range(10**9))
    for module in ("pilot", "journey", "simulator"):
        monkeypatch.setattr(f"hovercab.pilot.explorer.{module}.monotonic", lambda: next(ticks))
    shift = shift_of(PADS)
    first, polished = (explore(shift, 2000, polish=polish) for polish in (False, True))
    assert len(polished.controls) < len(first.controls)
    assert flown(shift, polished)[0]["phase"] == "cleared"


def test_with_no_way_it_says_how_far_it_came(monkeypatch):
    ticks, told = iter(range(10**9)), []
    monkeypatch.setattr("hovercab.pilot.explorer.simulator.monotonic", lambda: next(ticks))
    shift = shift_of(WALL.replace("1>2 2>up", "1>3 3>2 2>up") + "pad 3 170 200 90")
    attempt = explore(shift, 1000, progress=told.append)
    assert (attempt.cleared, attempt.passengers, told) == (False, 1, [1])
    assert Flight(shift).world.get(attempt.goal, Deck).number == 2
    assert not flown(shift, attempt)[1]["Crashed"]


def test_without_time_it_gives_up_at_once():
    attempt = explore(shift_of(PADS), 0)
    assert (attempt.cleared, attempt.controls) == (False, ())
