"""Craft, hazards and passengers that the pilot knows only by their components."""

import pytest

from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import library_of

PADS = "pad 1 30 340 100\npad 2 500 340 100\ngate 30 130\nriders 1>2 2>up\n"
DOOR = "block rock 290 36 60 200\nblock rock 290 300 60 100\n"


def shapes(*boxes):
    return "".join(f"[[shapes]]\nbox = {box}\n" for box in boxes)


FILES = {
    "blueprints/bus.toml": 'extends = "cab"\n'
    + shapes([0, 0, 70, 22], [5, 22, 4, 8], [40, 22, 4, 8]),
    "blueprints/gnat.toml": 'extends = "cab"\n[Thrusters]\nup = 600\n' + shapes([0, 0, 7, 5.5]),
    "blueprints/barge.toml": 'extends = "cab"\n[Thrusters]\nup = 135\nside = 40\ndown = 0',
    "blueprints/slick.toml": 'extends = "cab"\nwithout = ["Drag", "Weight"]',
    "blueprints/hoist.toml": 'extends = "cab"\n[Thrusters]\nside = 0',
    "blueprints/chute.toml": 'extends = "cab"\n[Gear]\ndrag = 0.5',
    "blueprints/jaws.toml": "[Deadly]\n" + shapes([0, 0, 40, 150], [0, 200, 40, 200]),
    "blueprints/door.toml": "[Scenery]\n" + shapes([0, 0, 30, 70]),
    "blueprints/rock.toml": "[Deadly]\n[Momentum]\n[Weight]\nfall_limit = 12\n"
    + shapes([0, 0, 50, 250]),
    "blueprints/wasp.toml": "[Deadly]\n[Orbit]\n[[shapes]]\noval = [0, 0, 60, 160]",
    "passengers/giant.toml": "[Heavy]\nweight = 0.6",
}
ORBIT = """
from math import cos, sin
from hovercab.api import *
class Orbit(Component):
    pass
class Circle(System):
    def process(self, world):
        for _, (body, _) in world.query(Body, Orbit):
            angle = world.clock.step * STEP
            body.x, body.y = 290 + 30 * cos(angle), 200 + 40 * sin(angle)
def setup(mod):
    mod.add_component(Orbit)
    mod.add_system(Circle, "move")
"""


@pytest.mark.parametrize(
    "text",
    [
        *(f"{PADS}craft {name}\nfuel 200 380 80" for name in ("bus", "gnat", "barge", "slick")),
        PADS.replace("1>2", "1>2:giant"),
        PADS.replace(
            "pad 2 500 340 100", "spawn pad 400 300 Deck.number=2 Swing.dx=150 Swing.seconds=9"
        ),
    ],
    ids=["bus", "gnat", "barge", "slick", "heavy", "ferry"],
)
def test_it_flies_what_it_has_never_seen(text, tmp_path):
    proof = prove(read_shift(text, library_of(tmp_path, FILES)))
    assert (proof.problems, proof.cleared) == ((), True)


def test_a_craft_without_side_jets_is_blamed_and_not_the_wind(tmp_path):
    [problem] = prove(read_shift(PADS + "craft hoist", library_of(tmp_path, FILES))).problems
    assert problem.line == 5
    assert "the craft has no side jets, and pad" in problem.message


def test_it_gives_up_where_drag_leaves_no_speed_at_all(tmp_path, monkeypatch):
    monkeypatch.setattr("hovercab.pilot.planner.STEADY_WORK", 200)
    shift = read_shift(PADS + "craft chute\nair 0.5", library_of(tmp_path, FILES))
    assert not prove(shift).cleared


@pytest.mark.parametrize(
    ("scenery", "hazard"),
    [
        ("", "spawn jaws 300 30"),
        ("", "spawn jaws 300 0 Swing.dy=36 Swing.seconds=5"),
        (DOOR, "spawn door 305 232 Swing.dy=-70 Swing.seconds=20"),
        ("", "spawn rock 300 100"),
        ("", "spawn wasp 0 0"),
    ],
    ids=["hollow", "hollow and moving", "moving scenery", "falling", "moved by Python"],
)
def test_it_avoids_a_hazard_that_would_wreck_the_flight_planned_without_it(
    scenery, hazard, tmp_path
):
    files = FILES | ({"mod.py": ORBIT} if "wasp" in hazard else {})
    library = library_of(tmp_path, files, trusted=True)
    without, shift = (read_shift(PADS + scenery + more, library) for more in ("", hazard))

    heedless = fly(Flight(shift), prove(without).controls)
    proof = prove(shift)

    assert "Crashed" in [event["type"] for event in heedless["events"]]
    assert (proof.problems, proof.cleared) == ((), True)
