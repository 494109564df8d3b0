import pytest

from components.events import Crashed
from components.flight import Body, Controls, Gear
from components.mask import Bitmap, Mask
from components.places import Deck, Scenery
from components.states import Wreck
from systems.crashes.hit_scenery import HitScenery
from systems.world import World

RING = Bitmap(width=3, rows=(0b111, 0b101, 0b111))


@pytest.mark.parametrize(("x", "crashes"), [(11, False), (11.49, False), (11.5, True)])
def test_only_solid_pixels_count_and_halves_round_up(x, crashes):
    world = World(HitScenery)
    world.spawn(Body(x=10, y=10, width=3, height=3), Mask(pixels=RING), Scenery())
    speck = world.spawn(Body(x=x, y=11, width=1, height=1, vx=5), Mask(), Controls())

    assert world.step(2) == [Crashed(craft=speck, cause="hit")] * crashes
    assert bool(world.find(speck, Wreck)) == crashes
    assert world.get(speck, Body).vx == (0 if crashes else 5)


@pytest.mark.parametrize(
    ("y", "gear", "cause"),
    [(95, 0.5, "no_gear"), (101, 0, "no_gear"), (102, 0, "hit"), (95, 1, "hit")],
)
def test_a_belly_on_top_of_a_deck_is_blamed_on_the_gear(y, gear, cause):
    world = World(HitScenery)
    world.spawn(Body(y=100, width=50, height=5), Mask(), Deck())
    legs = Gear(soft=1, hard=2, position=gear)
    cab = world.spawn(Body(y=y, width=10, height=10), Mask(), Controls(), legs)

    assert world.step() == [Crashed(craft=cab, cause=cause)]
