from math import atan2, degrees, hypot

import pytest

from components.flight import Body, Controls, Momentum
from components.spawners import Sent, Spawner
from systems.spawners.launch import Launch
from systems.world import World


def spawning(**fields):
    world = World(Launch)
    spawner = Spawner(sends="", parts=(Body(width=4, height=4),), **fields)
    world.spawn(Body(x=100, y=50, width=200, height=10), spawner)
    return world


def sent(world):
    return [body for _, (body, _) in world.query(Body, Sent)]


@pytest.mark.parametrize(
    ("fields", "steps"),
    [
        ({"seconds": 1}, [120, 240, 360, 480]),
        ({"seconds": 1, "ahead": 2.5}, [60, 180, 300, 420]),
        ({"seconds": 0.5, "burst": 2, "rest": 2}, [60, 120, 420, 480]),
        ({"seconds": 0.1, "most": 3}, [12, 24, 36]),
    ],
)
def test_it_sends_at_intervals_up_to_its_limit(fields, steps):
    world = spawning(**fields)
    assert [step for step in range(1, 500) if world.step()] == steps


def test_they_come_from_all_over_its_box_and_stray_to_both_sides():
    world = spawning(seconds=0.05, most=40, vy=50, spread=10)
    world.step(240)
    assert {int(body.x + 2 - 100) // 20 for body in sent(world)} == set(range(10))
    angles = [degrees(atan2(body.vy, body.vx)) for body in sent(world)]
    assert 80 <= min(angles) < 82 < 98 < max(angles) <= 100
    assert [hypot(body.vx, body.vy) for body in sent(world)] == pytest.approx([50] * 40)
    assert len(world.query(Sent, Momentum)) == 40


def test_an_aimed_one_goes_for_the_nearest_craft():
    world = spawning(vx=50, aimed=True, scatter=False)
    world.spawn(Body(x=600, y=55), Controls())
    world.spawn(Body(x=170, y=95), Controls())
    world.step(120)
    [shot] = sent(world)
    assert (shot.x, shot.y, shot.vx, shot.vy) == pytest.approx((198, 53, -30, 40))
