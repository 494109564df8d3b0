import pytest

from components.flight import Body, Momentum
from systems.flight.move import Move
from systems.world import World


def test_a_body_goes_on_at_its_speed():
    world = World(Move)
    world.spawn(body := Body(x=100, y=100, vx=60, vy=-120), Momentum())
    world.step(60)
    assert (body.x, body.y, body.previous_y) == pytest.approx((130, 40, 41))


@pytest.mark.parametrize(("vx", "edge"), [(-500, 0), (500, 608)])
def test_the_side_edges_stop_it(vx, edge):
    world = World(Move)
    world.spawn(body := Body(x=300, width=32, vx=vx, vy=7), Momentum())
    world.step(120)
    assert (body.x, body.vx, body.vy) == (edge, 0, 7)
