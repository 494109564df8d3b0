from math import cos, radians

import pytest

from components.airframes import Balloon
from components.flight import Body, Fuel, Weight
from components.resources import Bounds
from components.states import LiftingOff, Standing
from systems.airframes.drift import Drift
from systems.flight.fall import Fall
from systems.world import World


def speed_at(bottom, throttle, field_height=400, fuel=1):
    world = World(Drift)
    world.set(Bounds(height=field_height))
    body = Body(y=bottom - 50, height=50)
    world.spawn(body, Balloon(throttle=throttle), Fuel(capacity=1, level=fuel))
    world.step(240)
    return body.vy


@pytest.mark.parametrize("field_height", [400, 3000])
@pytest.mark.parametrize(("down", "holds"), [(1, 1 / 3), (0.5, 1 / 2), (0, 2 / 3)])
def test_the_setting_that_holds_height_grows_from_a_third_to_two(field_height, down, holds):
    assert speed_at(down * field_height, holds, field_height) == pytest.approx(0, abs=1e-9)


def test_rising_is_damped_by_a_cosine_of_height():
    low, high = speed_at(400, 1 / 3 + 0.1), speed_at(100, 7 / 12 + 0.1)
    assert (low, high) == pytest.approx((-22, -22 * cos(radians(60))))


def test_sinking_is_linear_and_slower_than_rising():
    sinking = [speed_at(400, 1 / 3 - 0.1), speed_at(400, 1 / 3 - 0.2), speed_at(200, 0.4)]
    assert sinking == pytest.approx([13, 26, 13])
    assert sinking[0] < -speed_at(400, 1 / 3 + 0.1)


def test_with_no_fuel_it_sinks_whatever_the_throttle():
    assert speed_at(200, 1, fuel=0) == pytest.approx(65)


def test_it_answers_a_quarter_second_late_with_the_mean_of_a_second():
    world = World(Drift)
    world.spawn(body := Body(y=400), balloon := Balloon(throttle=1 / 3), Fuel(capacity=1))
    world.step(200)
    balloon.throttle += 0.5

    speeds = []
    for steps in (30, 1, 59, 60, 60):
        world.step(steps)
        speeds.append(body.vy)

    assert speeds == pytest.approx([0, -110 / 120, -55, -110, -110], abs=1e-9)


def test_a_push_dies_away_and_weight_does_not_pull_it_down():
    world = World(Drift, Fall)
    body = Body(y=200, vx=40, vy=40)
    world.spawn(body, Balloon(throttle=0.5), Fuel(capacity=1), Weight())
    world.step(1200)
    assert (body.vx, body.vy) == pytest.approx((0, 0), abs=1e-3)


@pytest.mark.parametrize(("throttle", "state"), [(0.3, Standing), (0.4, LiftingOff)])
def test_it_leaves_a_deck_by_itself_once_it_is_hot(throttle, state):
    world = World(Drift)
    on_deck = Standing(deck=world.spawn(Body()))
    craft = world.spawn(Body(y=400), Balloon(throttle=throttle), Fuel(capacity=1), on_deck)
    world.step(120)
    assert world.find(craft, state)
