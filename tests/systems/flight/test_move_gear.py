from components.events import GearMoved
from components.flight import Controls, Gear
from components.states import Standing
from systems.flight.move_gear import MoveGear
from systems.world import World


def press_the_key(world, cab):
    world.steer(cab, Controls(gear=True))
    events = world.step()
    world.steer(cab, Controls())
    return events


def test_the_gear_folds_in_42_steps_counting_that_of_the_key():
    world = World(MoveGear)
    cab = world.spawn(gear := Gear(soft=40, hard=80, seconds=0.35), Controls())

    assert press_the_key(world, cab) == [GearMoved(craft=cab, out=False)]
    world.step(40)
    assert gear.position > 0
    world.step()
    assert gear.position == 0


def test_the_key_turns_the_gear_round_on_its_way():
    world = World(MoveGear)
    cab = world.spawn(gear := Gear(soft=40, hard=80, seconds=0.35), Controls())
    press_the_key(world, cab)
    world.step(9)

    assert press_the_key(world, cab) == [GearMoved(craft=cab, out=True)]
    world.step(9)
    assert gear.position == 1


def test_a_standing_craft_ignores_the_key():
    world = World(MoveGear)
    cab = world.spawn(gear := Gear(soft=40, hard=80), Controls(), Standing(deck=0))

    assert press_the_key(world, cab) == []
    assert gear.position == 1
