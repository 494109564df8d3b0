import pytest

from components.events import Pressed, Respawned, Ticked
from components.flight import Body, Controls
from components.machines import Door, Switch
from components.mask import Mask
from components.places import Deck, Lock
from components.states import Standing
from systems.machines.press_switches import PressSwitches
from systems.world import World


def touched(*parts):
    world = World(PressSwitches)
    thing = world.spawn(Body(width=10, height=10), Mask(), *parts)
    craft = world.spawn(Body(x=9, width=10, height=10), Mask(), Controls())
    return world, thing, craft


def test_a_touch_turns_it_on_for_good_and_takes_its_lock():
    world, thing, craft = touched(switch := Switch(), Lock())
    assert [(type(event), event.craft) for event in world.step(50)] == [(Pressed, craft)]
    world.get(craft, Body).x = 10
    assert world.step(5000) == []
    assert switch.on
    assert not world.find(thing, Lock)


def test_one_with_a_deck_wants_a_landing():
    world, thing, craft = touched(switch := Switch(), Deck())
    world.step()
    assert not switch.on
    world.add(craft, Standing(deck=thing))
    world.step()
    assert switch.on


def test_its_time_counts_from_when_the_craft_leaves():
    world, _, craft = touched(switch := Switch(seconds=3))
    world.step(1000)
    world.get(craft, Body).x = 50
    assert [type(event) for event in world.step(359)] == [Ticked, Ticked]
    assert switch.on
    world.step()
    assert not switch.on


@pytest.mark.parametrize("shuts", [False, True])
def test_a_new_cab_is_not_shut_out_for_good(shuts):
    world, _, craft = touched(switch := Switch())
    switch.doors = (world.spawn(Door(open=shuts)),)
    world.step()
    world.get(craft, Body).x = 50
    world.emit(Respawned(craft=craft))
    world.step()
    assert switch.on != shuts
