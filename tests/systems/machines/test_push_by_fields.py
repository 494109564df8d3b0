import pytest

from components.flight import Body, Momentum
from components.machines import Field
from components.states import Standing
from systems.machines.push_by_fields import PushByFields
from systems.world import World


def pushed(x, y, *fields, steps=120, more=()):
    world = World(PushByFields)
    for field in fields:
        world.spawn(Body(x=100, y=100, width=200, height=200), field)
    world.spawn(body := Body(x=x - 5, y=y - 5, width=10, height=10), Momentum(), *more)
    world.step(steps)
    return pytest.approx((body.vx, body.vy))


def test_it_pushes_what_has_its_middle_inside_and_fields_add_up():
    assert pushed(101, 299, Field(dx=30), Field(dx=5, dy=-50)) == (35, -50)
    assert pushed(99, 200, Field(dx=30)) == (0, 0)
    assert pushed(200, 200, Field(dx=30), more=[Standing(deck=0)]) == (0, 0)


def test_it_fades_along_its_way():
    assert pushed(150, 150, Field(dx=100, fade=0.8)) == (80, 0)
    assert pushed(150, 150, Field(dy=-100, fade=0.8)) == (0, -40)


def test_a_magnet_pulls_to_its_middle_within_its_oval():
    assert pushed(230, 240, Field(pull=50)) == (-30, -40)
    assert pushed(230, 240, Field(pull=-50, fade=1)) == (15, 20)
    assert pushed(290, 290, Field(pull=50)) == (0, 0)
    assert pushed(200, 200, Field(pull=50)) == (0, 0)


def test_it_works_and_rests_by_turns():
    assert pushed(200, 200, Field(dx=10, on=1, off=3), steps=960) == (20, 0)
    assert pushed(200, 200, Field(dx=10, on=1, off=3, ahead=1), steps=359) == (0, 0)
