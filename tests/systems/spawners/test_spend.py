import pytest

from components.events import Spent
from components.flight import Body
from components.mask import Mask
from components.places import Deck, Scenery, Sea
from components.resources import Bounds
from components.spawners import Sent, Spawner
from systems.spawners.spend import Spend
from systems.world import World


def shot_at(x, y):
    world = World(Spend)
    world.set(Bounds(width=2000, height=1000))
    world.spawn(Sea(surface=900))
    world.spawn(Body(x=100, y=100, width=10, height=10), Mask(), Scenery())
    world.spawn(Body(x=200, y=100, width=10, height=10), Mask(), Deck())
    gun = world.spawn(Body(x=300, y=100, width=10, height=10), Mask(), Scenery(), Spawner(sends=""))
    world.spawn(Body(x=x, y=y, width=4, height=4), Mask(), Sent(by=gun, until=10))
    return world, gun


@pytest.mark.parametrize(
    ("x", "y", "ends"),
    [
        (100, 96, 0),
        (100, 97, 1),
        (200, 97, 1),
        (300, 97, 0),
        (1900, 800, 0),
        (1996, 8, 1),
        (9, 900, 1),
    ],
)
def test_it_ends_on_scenery_decks_edges_and_water(x, y, ends):
    world, _ = shot_at(x, y)
    assert [type(event) for event in world.step()] == [Spent] * ends
    assert len(world.query(Sent)) == 1 - ends


def test_it_ends_with_its_time_or_its_sender():
    world, _ = shot_at(50, 50)
    assert (len(world.step(9)), len(world.step())) == (0, 1)
    world, gun = shot_at(50, 50)
    world.remove(gun, Spawner)
    assert len(world.step()) == 1
