from math import inf

from components.places import Pump
from hovercab.pilot.fuel_plan import FLAT_OUT, Call, Cost, FuelPlanner, Plan

NEAR, FAR = 100, 200  # pumps


def plan_for(fuel, near=inf, soonest=0.0, legs=1):
    """Each leg takes 4 s and 12 units. By the near pump it is 2 s more, and by the far one 4."""

    def costs(_, start, stop):
        seconds = 3 if NEAR in (start, stop) else 4
        return Cost(seconds, 3 * seconds)

    stocks = {NEAR: near, FAR: inf}
    calls = [Call(stop=n + 1, soonest=soonest * (n == 0)) for n in range(legs)]
    planner = FuelPlanner(costs, {pump: Pump() for pump in stocks}, capacity=100)
    return planner.plan(0, Plan(0.0, fuel, stocks), calls)


def test_with_fuel_to_spare_it_flies_flat_out():
    plan = plan_for(100, legs=5)
    assert (plan.pump, plan.pace, plan.seconds) == (None, FLAT_OUT, 20)


def test_a_little_thrift_is_quicker_than_a_stop():
    plan = plan_for(54, legs=5)
    assert (plan.pump, plan.spare) == (None, 0)
    assert 20 < plan.seconds < 21


def test_it_stops_at_the_nearest_pump_that_has_enough():
    assert plan_for(13, legs=6).pump == NEAR
    assert plan_for(13, legs=6, near=0).pump == FAR


def test_it_fills_up_while_the_next_rider_is_not_yet_there():
    assert plan_for(60, legs=8, soonest=9).pump == NEAR
