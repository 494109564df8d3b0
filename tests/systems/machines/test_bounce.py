import pytest

from hovercab.api import (
    Body,
    Bounced,
    Bouncy,
    Controls,
    Mask,
    Momentum,
    Move,
    Polygon,
    World,
    mask_of,
    touching,
)
from systems.machines.bounce import Bounce


def dropped(speed, mask=None, height=2, rising=0, **fields):
    world = World(Move, Bounce)
    surface = Body(x=100, y=200, width=100, height=height, vy=-rising), mask or Mask()
    world.spawn(*surface, Bouncy(**fields))
    craft = Body(x=140, y=170, width=20, height=16, vy=speed), Mask()
    world.spawn(*craft, Momentum(), Controls())
    for _ in range(200):
        if events := world.step():
            assert [type(it) for it in events] == [Bounced]
            assert not touching(*craft, *surface)
            return craft[0]
    raise AssertionError


@pytest.mark.parametrize(
    ("speed", "fields", "after"),
    [
        (100, {}, -80),
        (20, {"kick": 90}, -90),
        (50, {"keep": 1, "rising": 10}, -70),
        (4000, {}, -3200),
    ],
)
def test_it_throws_back_at_any_speed(speed, fields, after):
    body = dropped(speed, **fields)
    assert (body.vx, body.vy) == pytest.approx((0, after))
    assert body.y < 200


def test_a_slope_turns_a_fall_aside():
    ramp = mask_of(Polygon(corners=((0, 100), (100, 0), (100, 100))))
    body = dropped(100, ramp, height=100, keep=1)
    assert (body.vx, body.vy) == pytest.approx((-100, 0), abs=5)


def test_what_is_leaving_already_is_only_put_outside():
    world, body = World(Bounce), Body(x=140, y=186, width=20, height=16, vy=-30)
    world.spawn(Body(x=100, y=200, width=100, height=10), Mask(), Bouncy())
    world.spawn(body, Mask(), Momentum())
    assert (world.step(), body.y, body.vy) == ([], 184, -30)
