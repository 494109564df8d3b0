import pytest

from components.events import Hitched
from components.flight import Body, Controls
from components.loads import Tow
from components.places import Lock
from components.states import Standing
from systems.loads.hitch import Hitch
from systems.world import World


@pytest.mark.parametrize(
    ("y", "delivered", "taken"), [(68, False, 1), (67, False, 0), (80, True, 0)]
)
def test_a_craft_takes_up_one_load_within_reach(y, delivered, taken):
    world = World(Hitch)
    for _ in range(2):
        world.spawn(Body(y=100), Tow(delivered=delivered))
    craft = world.spawn(Body(y=y, height=10), Controls())
    assert [(type(event), event.craft) for event in world.step(5)] == [(Hitched, craft)] * taken


@pytest.mark.parametrize("resting", [False, True])
def test_it_lets_go_when_both_are_down(resting):
    world = World(Hitch)
    craft = world.spawn(Body(), Controls(), Standing(deck=0))
    world.spawn(Body(), tow := Tow(craft=craft, resting=resting))
    world.step(2)
    assert tow.craft == (None if resting else craft)


def test_only_a_load_that_has_yet_to_reach_its_goal_locks_the_gate():
    world = World(Hitch)
    loads = [world.spawn(tow, Lock()) for tow in (Tow(), Tow(goal=1), Tow(goal=1, delivered=True))]
    world.step()
    assert [load for load, _ in world.query(Lock)] == [loads[1]]
