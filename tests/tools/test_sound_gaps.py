import numpy as np
import pytest

from tools.benchmarks.sound import gaps_in


@pytest.mark.parametrize(
    ("ready", "silent", "gaps"),
    [
        ([0, 40, 110, 120, 160], [0, 0, 0, 1, 0], 0),
        ([0, 40, 170, 171, 172], [0, 0, 0, 0, 0], 1),
        ([0, 90, 91, 120, 210], [0, 0, 0, 0, 0], 2),
        ([0, 40, 80, 120, 160], [0, 500, 1920, 0, 0], 1),
    ],
)
def test_a_gap_is_a_run_of_late_or_silent_blocks(ready, silent, gaps):
    assert gaps_in(7 + np.array(ready) / 1000, np.full(5, 1920), np.array(silent)).sum() == gaps
