"""The closed forms agree with motion that is worked out step by step."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.pilot.cost_to_go.axis import Axis

TICK = 0.001
PUSH = st.floats(40, 250)
SLEEK, DRAGGY = 0.22, 1.05


def braked(speed, push):
    way = seconds = 0.0
    while speed > 0:
        speed -= (push + DRAGGY * speed) * TICK
        way, seconds = way + speed * TICK, seconds + TICK
    return way, seconds


@settings(max_examples=25)
@given(PUSH, PUSH, st.floats(0.3, 4), st.sampled_from([-1, 1]))
def test_a_burst_and_a_stop_take_the_time_in_its_tables(forward, back, burst, sign):
    axis = Axis((back, forward)[::sign], (SLEEK, DRAGGY), braking_share=1)
    way = speed = 0.0
    for _ in range(round(burst / TICK)):
        speed += (forward - SLEEK * speed) * TICK
        way += speed * TICK
    run, stopping = braked(speed, back)

    def near(*values):
        return pytest.approx(values, rel=0.02, abs=0.02)

    assert axis.run_up(np.array(sign * speed)) == near(sign * way, burst)
    assert axis.braking(np.array(sign * speed)) == near(sign * run, stopping)
    stops, passes = axis.from_rest(sign * np.array([way + run, way]), np.array([False, True]))
    assert (stops, passes) == near(burst + stopping, burst)


def test_a_long_fall_goes_at_its_limit():
    axis = Axis((100, 176), (SLEEK, DRAGGY), braking_share=1, fall_limit=260)
    shorter, longer = axis.from_rest(np.array([2000.0, 4600.0]))
    assert longer - shorter == pytest.approx(10, rel=0.01)
