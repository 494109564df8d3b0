import pytest

from components.flight import Body
from components.travellers import Patrol
from systems.travellers.march import March
from systems.world import World


@pytest.mark.parametrize(("heading", "place"), [("left", (-24, 0)), ("down", (0, 24))])
def test_it_goes_straight_and_counts_the_distance_for_its_legs(heading, place):
    world = World(March)
    world.spawn(body := Body(), patrol := Patrol(heading=heading, clear=100))
    world.step(120)
    assert (body.x, body.y, patrol.walked) == pytest.approx((*place, 24))
    assert (body.vx, body.vy) == pytest.approx(place)


def test_it_stops_where_the_clear_way_ends_and_so_do_its_legs():
    world = World(March)
    world.spawn(body := Body(), patrol := Patrol(clear=3))
    world.step(120)
    assert (body.x, patrol.walked, body.vx) == pytest.approx((3, 3, 0))
