from components.events import Crashed
from components.flight import Body, Controls
from components.hazards import Deadly
from components.mask import Mask
from components.states import Shielded
from systems.crashes.hit_hazards import HitHazards
from systems.world import World


def test_a_deadly_thing_wrecks_the_craft_that_touches_it_without_a_shield():
    world = World(HitHazards)
    world.spawn(Body(width=20, height=20), Mask(), Deadly())
    touching = world.spawn(Body(x=19, width=5, height=5), Mask(), Controls())
    world.spawn(Body(x=20, width=5, height=5), Mask(), Controls())
    world.spawn(Body(x=10, width=5, height=5), Mask(), Controls(), Shielded())

    assert world.step() == [Crashed(craft=touching, cause="hit")]


def test_a_deadly_craft_does_not_wreck_itself():
    world = World(HitHazards)
    world.spawn(Body(width=20, height=20), Mask(), Deadly(), Controls())
    assert world.step() == []
