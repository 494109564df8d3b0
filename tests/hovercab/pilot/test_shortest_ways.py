import numpy as np

from hovercab.pilot.shortest_ways import spread, spreading


def test_a_leap_leads_through_a_wall():
    start, slowness = np.full((1, 7), np.inf), np.ones((1, 7))
    start[0, 0], slowness[0, 3] = 0, np.inf
    leap = np.arange(7)[None] == 5, (0, 1)
    assert spread(start, slowness, 1, 1, [leap]).tolist() == [[0, 1, 2, np.inf, 3, 2, 3]]


def test_costs_are_final_up_to_what_a_slice_yields():
    start, slowness = np.full((20, 30), np.inf), np.random.default_rng(0).uniform(1, 50, (20, 30))
    start[4, 4] = 0
    final = spread(start, slowness, 1, 1)
    cost, work = spreading(start, slowness, 1, 1)
    checks = [np.array_equal(cost[final <= least], final[final <= least]) for least in work]
    assert len(checks) > 20
    assert all(checks)
