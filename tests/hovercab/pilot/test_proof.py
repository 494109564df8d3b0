from itertools import pairwise

import numpy as np
import pytest

from hovercab.pilot.proof import prove
from tests.helpers import CAMPAIGN, LIBRARY, ROOT, TWO_PADS, shift_of
from tools.random_shifts import random_shift

AWKWARD = sorted((ROOT / "tests" / "awkward").glob("*.txt"))


def assert_cleared(shift):
    proof = prove(shift)
    assert proof.problems == ()
    assert (proof.cleared, proof.crashes, proof.passengers) == (True, 0, len(shift.trips))


@pytest.mark.parametrize("path", [*CAMPAIGN.shifts[3::4], *AWKWARD], ids=lambda path: path.stem)
def test_some_of_the_campaign_and_all_the_awkward_shifts_are_cleared(path):
    assert_cleared(LIBRARY.load(path))


@pytest.mark.parametrize("seed", range(3))
def test_generated_shifts_are_cleared(seed):
    assert_cleared(shift_of(random_shift(seed)))


def test_it_flies_calmly_and_the_same_each_time():
    proof = prove(shift_of(TWO_PADS))
    jets = np.sign([(controls.x, controls.y) for controls in proof.controls])
    headings = [x for x, _ in jets if x]

    assert np.count_nonzero(np.diff(jets, axis=0)) / proof.seconds < 3
    assert sum(a != b for a, b in pairwise(headings)) / proof.seconds < 0.6
    assert prove(shift_of(TWO_PADS)) == proof
