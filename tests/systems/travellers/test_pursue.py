import pytest

from components.flight import Body, Controls
from components.states import Standing, Wreck
from components.travellers import Chase
from systems.travellers.pursue import Pursue
from systems.world import World


def chaser(**fields):
    world = World(Pursue)
    world.spawn(body := Body(), chase := Chase(**fields))
    return world, body, chase


def test_it_goes_to_the_nearest_craft_at_its_speed_and_stops_there():
    world, body, _ = chaser(speed=50)
    world.spawn(Body(x=300), Controls())
    world.spawn(Body(x=-60, y=80), Controls())
    world.step(120)
    assert (body.x, body.y, body.faces_left) == pytest.approx((-30, 40, True))
    world.step(240)
    assert (body.x, body.y) == pytest.approx((-60, 80))


def test_a_target_comes_before_any_craft_and_when_that_is_gone_it_goes_home():
    world, body, chase = chaser(push=200)
    world.spawn(Body(x=-20), Controls())
    chase.target = world.spawn(Body(y=100))
    world.step(120)
    assert (body.x, body.y > 40) == (0, True)
    world.despawn(chase.target)
    world.step(480)
    assert (body.x, body.y) == pytest.approx((0, 0), abs=0.1)


def test_it_leaves_alone_a_wreck_and_what_is_out_of_sight():
    world, body, _ = chaser(sight=100)
    world.spawn(Body(x=101), Controls())
    world.spawn(Body(x=50), Controls(), Wreck(since=0, cause="hit"))
    world.step(60)
    assert body.x == 0


def test_with_little_push_it_overshoots():
    world, body, _ = chaser(speed=60, push=60)
    world.spawn(Body(x=50), Controls())
    world.step(280)
    assert body.x == pytest.approx(80, abs=1)


def test_it_repeats_a_flight_some_seconds_behind_and_may_wait_while_that_stands():
    world, body, _ = chaser(speed=1000, behind=1, waits=True)
    craft = world.spawn(flown := Body(), Controls())
    for step in range(200):
        flown.x, flown.y = step, step % 7
        world.step()
        assert (body.x, body.y) == pytest.approx((max(step - 120, 0), max(step - 120, 0) % 7))
    world.add(craft, Standing(deck=0))
    world.step(500)
    assert body.x == pytest.approx(79)
    world.remove(craft, Standing)
    world.step()
    assert body.x == pytest.approx(80)
