import pytest

from components.events import DoorMoved
from components.flight import Body
from components.machines import Door, Switch
from components.mask import Bitmap, Mask
from systems.machines.roll_doors import RollDoors
from systems.world import World

WHOLE = Bitmap(width=4, rows=(0b1111, 0b1111, 0b0011, 0b0011))


def door_with(*switches, **fields):
    world = World(RollDoors)
    entity = world.spawn(Body(), mask := Mask(pixels=WHOLE), door := Door(whole=WHOLE, **fields))
    for switch in switches:
        switch.doors = (entity,)
        world.spawn(switch)
    return world, door, mask


@pytest.mark.parametrize(
    ("way", "half"),
    [
        ("up", (0b1111, 0b0011, 0, 0)),
        ("down", (0, 0, 0b1111, 0b0011)),
        ("left", (0b0011, 0b0011, 0b0001, 0b0001)),
        ("right", (0b1100, 0b1100, 0b0100, 0b0100)),
    ],
)
def test_its_mask_rolls_away_to_one_side(way, half):
    world, _, mask = door_with(Switch(on=True), way=way, opening=1)
    assert [type(event) for event in world.step(60)] == [DoorMoved]
    assert mask.pixels.rows == half
    world.step(60)
    assert not any(mask.pixels.rows)


def test_it_shuts_in_its_own_time_once_no_switch_is_on():
    world, door, mask = door_with(a := Switch(on=True), b := Switch(on=True), shutting=2)
    a.on = False
    world.step(100)
    b.on = False
    world.step(239)
    assert 0 < door.gap < 0.01
    world.step()
    assert (door.gap, mask.pixels) == (0, WHOLE)


def test_a_switch_shuts_one_that_is_open():
    world, door, _ = door_with(Switch(on=True), open=True, gap=1, shutting=0)
    world.step()
    assert door.gap == 0
