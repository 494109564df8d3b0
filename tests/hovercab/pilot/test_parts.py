"""The planner flies parts that it does not know, the game's and a mod's alike."""

import pytest

from hovercab.cli.main import main
from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import library_of, shift_of, write_mod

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
    "watchman on a small pad": (
        PADS.replace("480 340 90", "480 340 44") + "spawn watchman 495 310",
        "Stomped",
    ),
    "hail": (PADS + "spawn hail 160 40 Body.width=300 Spawner.seconds=0.3", "Paid"),
    "boss to stomp": (PADS + "spawn tow-truck 150 220 Boss.life=2", "BossBeaten"),
    "lift met from below": (
        "pad 1 30 340 80\nblock steel 380 100 10 210\nblock steel 460 100 10 300\n"
        "block steel 380 90 90 10\nlift 2 395 370 60 150 9\nriders 1>2 2>up",
        "Paid",
    ),
}


OWN_PORTAL = """
from hovercab.api import Body, Component, Controls, Link, System

class Wormhole(Component):
    to: Link = None

class Swallow(System):
    def process(self, world):
        for _, (body, _) in world.query(Body, Controls):
            for _, (mouth, hole) in world.query(Body, Wormhole):
                near = abs(body.x - mouth.x) < 20 and abs(body.y - mouth.y) < 20
                if near and hole.to is not None:
                    other = world.get(hole.to, Body)
                    body.x, body.y = body.previous_x, body.previous_y = other.x, other.y

def setup(mod):
    mod.add_component(Wormhole)
    mod.add_system(Swallow, "move")
"""


def every_step(stage, statement, over="Controls"):
    return (
        "from hovercab.api import *\n"
        "class Meddle(System):\n"
        "    def process(self, world):\n"
        f"        for _, (body, it) in world.query(Body, {over}):\n"
        f"            {statement}\n"
        "def setup(mod):\n"
        f"    mod.add_system(Meddle, {stage!r})\n"
    )


def assert_cleared(shift):
    proof = prove(shift)
    assert (proof.problems, proof.cleared, proof.passengers) == ((), True, len(shift.trips))
    return fly(Flight(shift), proof.controls)["events"]


@pytest.mark.parametrize("name", SHIFTS)
def test_it_clears_a_shift_with(name):
    text, event = SHIFTS[name]
    assert event in [it["type"] for it in assert_cleared(shift_of(text))]


def test_it_calls_at_a_pump_when_the_tank_would_not_last(tmp_path):
    library = library_of(
        tmp_path, {"blueprints/small.toml": 'extends = "cab"\n[Fuel]\ncapacity = 18'}
    )
    events = assert_cleared(read_shift(PADS + "craft small\nfuel 400 300 60", library))
    assert any(event.get("pad") == "fuel" for event in events)


@pytest.mark.parametrize(
    "code",
    [
        every_step("wind", "body.vx -= 60 * STEP * (body.x > 250)"),
        every_step("input", "it.x = -it.x"),
    ],
    ids=["force", "reversed controls"],
)
def test_it_feels_what_only_a_mods_python_does(code, tmp_path):
    assert_cleared(read_shift(PADS, library_of(tmp_path, {"mod.py": code}, trusted=True)))


def test_prove_flies_through_a_mods_own_portal(tmp_path, capsys, no_shipped_mods):
    holes = "spawn wormhole 200 200 Wormhole.to=far\nspawn wormhole 400 200 as far"
    blueprint = "[Wormhole]\n[Body]\nwidth = 30\nheight = 30"
    files = {"mod.py": OWN_PORTAL, "blueprints/wormhole.toml": blueprint}
    write_mod(tmp_path / "m", files | {"shifts/a.txt": WALL + holes})
    assert main(["prove", str(tmp_path / "m"), "--trust"]) == 0
    assert "cleared in" in capsys.readouterr().out


def test_a_deck_that_python_makes_too_narrow_is_named(tmp_path):
    code = every_step("move", "body.width = 2 if it.number == 2 else body.width", over="Deck")
    library = library_of(tmp_path, {"mod.py": code}, trusted=True)
    [problem] = prove(read_shift(PADS, library)).problems
    assert (problem.line, problem.sure) == (2, False)
    assert "no way to pad 2: it is too narrow" in problem.message
