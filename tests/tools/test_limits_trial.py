import pytest

pytest.importorskip("resource", reason="the trial caps its processes in a way that Windows lacks")

from tools.limits.case import CHECK, Case, shift
from tools.limits_trial import try_case


@pytest.mark.parametrize(("most", "faults"), [(6400, [False, False]), (6399, [False, True])])
def test_a_limit_that_is_not_where_the_case_says_is_a_fault(most, faults):
    case = Case("width", most, lambda width: shift(f"size {width} 400"), (CHECK,))
    assert [bool(run.fault) for run in try_case(case)] == faults


def test_a_command_that_takes_too_much_memory_is_stopped():
    (run,) = try_case(Case("greed", None, lambda _: {}, ("-c bytearray(3 * 2**30)",)))
    assert "MemoryError" in run.fault
