import pytest

from components.events import Delivered, SetDown
from components.flight import Body
from components.loads import Tow
from components.mask import Mask
from components.places import Deck, Scenery
from systems.loads.set_loads_down import SetLoadsDown
from systems.world import World


def lowered(onto, vy, x=20, **fields):
    world = World(SetLoadsDown)
    world.spawn(Body(y=100, previous_y=100, width=50, height=5), Mask(), onto)
    body = Body(x=x, y=90.6, previous_x=x, previous_y=90, width=10, height=10, vy=vy)
    world.spawn(body, Mask(), tow := Tow(goal=2, **{"craft": 7} | fields))
    return [type(event) for event in world.step()], body, tow


@pytest.mark.parametrize("onto", [Deck(number=1), Deck(), Scenery()])
def test_it_rests_on_what_it_meets_gently_and_stays_hitched(onto):
    events, body, tow = lowered(onto, 60)
    assert (events, body.y, body.vy, tow.resting, tow.craft) == ([SetDown], 90, 0, True, 7)


def test_with_its_middle_on_its_goal_it_is_delivered():
    events, _, tow = lowered(Deck(number=2), 60)
    assert (events, tow.delivered, tow.craft) == ([Delivered], True, None)
    assert lowered(Deck(number=2), 60, x=46)[0] == [SetDown]


def test_too_fast_is_no_rest_unless_it_was_dropped_there_at_the_start():
    assert not lowered(Deck(number=2), 61)[2].resting
    assert lowered(Scenery(), 200, craft=None)[2].resting
