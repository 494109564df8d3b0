import pytest

from components.events import Crashed, LoadLost
from components.flight import Body, Controls
from components.hazards import Deadly
from components.loads import Tow
from components.mask import Mask
from components.places import Deck, Scenery, Sea
from components.states import Wreck
from systems.loads.lose_loads import LoseLoads
from systems.world import World


def hauling(obstacle, y):
    world = World(LoseLoads)
    world.spawn(Body(y=100, width=50, height=5), Mask(), obstacle)
    craft = world.spawn(Body(), Controls())
    tow = Tow(craft=craft, ground=world.spawn(Body(x=300, y=200)), spot=(5, -10))
    world.spawn(load := Body(y=y, width=10, height=10), Mask(), tow)
    return world, craft, load, tow


@pytest.mark.parametrize("obstacle", [Scenery(), Deck(), Deadly(), Sea(surface=97)])
def test_it_must_not_hit_anything(obstacle):
    world, craft, load, tow = hauling(obstacle, 90)
    assert world.step() == []
    load.y = 91
    crashed, lost = world.step()
    assert (crashed, type(lost)) == (Crashed(craft=craft, cause="load"), LoadLost)
    assert (load.x, load.y, tow.craft) == (305, 190, None)


def test_it_is_lost_with_its_craft():
    world, craft, load, _ = hauling(Scenery(), 20)
    world.add(craft, Wreck(since=0, cause="hit"))
    assert [type(event) for event in world.step(5)] == [LoadLost]
    assert load.x == 305
