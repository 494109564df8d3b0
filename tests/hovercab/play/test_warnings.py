import pytest

from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.flight import Flight
from hovercab.play.warnings import warnings_about
from tests.helpers import TWO_PADS, shift_of

WALL = "block rock 300 100 60 100"


@pytest.mark.parametrize(
    ("lines", "warnings"),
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
        (["spawn fan 9 99 Body.width=0"], [(1, "no_size")]),
        (["spawn fan 9 99 Field.dx=0"], [(1, "no_push")]),
        (["spawn fan 9 99 Body.height=0"], [(1, "no_size")]),
        (["spawn ferry 99 99 Ferry.path=0,0"], [(1, "no_way")]),
        (["spawn pad 200 99 Swing.seconds=3"], [(1, "no_way")]),
        (["mover van 200 99 20 20 0 0 3"], []),
        (["spawn van 200 99 Lock"], [(1, "no_key")]),
        (["spawn portal 9 99 as a Portal.twin=a"], [(1, "lone_portal")]),
        (["spawn tow-truck 200 99 Boss.arena=0,0,9,9"], [(1, "no_size")]),
        (["spawn portal 9 99 as p", "when start do pay 1"], [(1, "lone_portal")]),
        (["spawn button 9 99 as b", "when start do pay 1"], [(1, "lone_switch")]),
        (["spawn button 9 99 as b", "when Pressed b do pay 1"], []),
        (["spawn button 9 99", "when Pressed do pay 1"], []),
        (["spawn pickup 9 99", "when start do pay 1"], [(1, "no_effect")]),
        (["spawn door 9 99 as d", "when after 1 do set d Door.open=true"], []),
        (["spawn zone 9 99 as z", "when Pressed z do pay 1"], [(2, "")]),
        (["block rock 9 99 9 9 as b hidden"], [(1, "")]),
        (["block rock 9 99 9 9 as b hidden", "when every 1 do toggle b"], []),
        (["when start do pay 5,50"], [(1, "")]),
        (["spawn hail 250 120", WALL], []),
        (["spawn hail 310 120 Body.width=40", WALL], [(1, "dud")]),
    ],
)
def test_a_thing_that_does_nothing_gets_a_warning(lines, warnings):
    found = warnings_about(Flight(shift_of("\n".join((*lines, TWO_PADS)))))
    assert [(it.line, it.code) for it in found] == warnings


def test_no_shipped_shift_gets_a_warning():
    shifts = [it.library.load(path) for it in ModRegistry().campaigns() for path in it.shifts]
    assert {it.name: found for it in shifts if (found := warnings_about(Flight(it)))} == {}


def test_a_way_for_several_with_one_cab_is_warned_of():
    [warning] = warnings_about(Flight(shift_of(f"{TWO_PADS}cabs 1 race")))
    assert (warning.line, "cabs 2 race" in warning.message) == (4, True)
    assert not warnings_about(Flight(shift_of(f"{TWO_PADS}cabs 1")))
