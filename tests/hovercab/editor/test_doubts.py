"""Things that do nothing as they stand, and what is said of each special."""

import pytest

from hovercab.editor.doubts import NEED_A_LINK, doubts_about
from hovercab.editor.specials import GROUPS, TRAITS, group_of, traits_of
from hovercab.loading.mods.shelf import Shelf
from hovercab.play.flight import Flight
from tests.helpers import LIBRARY, TWO_PADS, shift_of

WALL = "block rock 300 100 60 100"


@pytest.mark.parametrize(
    ("lines", "doubts"),
    [
        (["spawn portal 9 99"], [(1, "lone_portal")]),
        (["spawn portal 9 99 Portal.twin=b", "spawn portal 99 99 as b"], []),
        (["spawn switch 9 99", "spawn door 99 99 as b"], [(1, "lone_switch"), (2, "lone_door")]),
        (["spawn van 9 99 Switch"], [(1, "lone_switch")]),
        (["spawn button 9 99 Switch.doors=b", "spawn door 99 99 as b"], []),
        (["spawn button 9 99 Lock"], []),
        (["spawn button 9 99 as b", "spawn tow-truck 99 99 Boss.switches=b"], []),
        (["spawn cannon 9 99 Mounted"], [(1, "lone_mounted")]),
        (["spawn cannon 290 120 Spawner.vx=-90", WALL], [(1, "dud")]),
        (["spawn cannon 285 120 Spawner.vx=90", WALL], [(1, "dud")]),
        (["spawn cannon 285 120 Spawner.vx=-90", WALL], []),
        (["spawn cannon 310 120 Swing.seconds=4 Swing.dx=-100", WALL], []),
        (["spawn cannon 200 370", "sea 350"], [(1, "dud")]),
        (["spawn cannon -20 120"], [(1, "dud")]),
        (["spawn hail 250 120", WALL], []),
        (["spawn hail 310 120 Body.width=40", WALL], [(1, "dud")]),
    ],
)
def test_a_thing_that_does_nothing_is_doubted(lines, doubts):
    assert doubts_about(Flight(shift_of("\n".join((*lines, TWO_PADS))))) == doubts


def test_no_shipped_shift_is_doubted():
    shifts = [it.library.load(path) for it in Shelf().campaigns() for path in it.shifts]
    assert {it.name: found for it in shifts if (found := doubts_about(Flight(it)))} == {}


def test_specials_that_look_alike_are_told_apart():
    names = "button", "switch", "hail", "hailstone", "fuel-lift", "glider"
    found = [LIBRARY.blueprint(name) for name in names]
    assert [(group_of(it), *(key for key, _ in traits_of(it))) for it in found] == [
        ("machines", "button"),
        ("machines", "switch"),
        ("hazards", "spawner"),
        ("shots", "shot"),
        ("pads", "deck", "pump", "swing"),
        ("crafts", "craft"),
    ]


def test_every_special_is_explained_and_every_key_has_its_text():
    assert all(traits_of(LIBRARY.blueprint(name)) for name in LIBRARY.names("blueprints"))
    keys = [f"does_{key}" for _, key, _ in TRAITS] + [f"group_{group}" for group in GROUPS]
    keys += [f"doubt_lone_{kind.__name__.lower()}" for kind in NEED_A_LINK]
    assert {f"ed_{key}" for key in keys} <= LIBRARY.language().interface.keys()
