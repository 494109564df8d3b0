from itertools import pairwise

import numpy as np
import pytest

from components.flight import Thrusters
from hovercab.loading.blueprints import load_blueprint
from hovercab.loading.shifts.reader import read_shift
from hovercab.pilot.proof import prove
from tests.helpers import LIBRARY, ROOT, TWO_PADS, shift_of
from tools.random_shifts import random_shift

AWKWARD = sorted((ROOT / "tests" / "awkward").glob("*.txt"))


def assert_cleared(shift, craft=LIBRARY.cab):
    proof = prove(shift, craft)
    assert proof.problems == ()
    assert (proof.cleared, proof.crashes, proof.passengers) == (True, 0, len(shift.trips))


@pytest.mark.parametrize("path", [*LIBRARY.shift_paths, *AWKWARD], ids=lambda path: path.stem)
def test_the_campaign_and_the_awkward_shifts_are_cleared(path):
    assert_cleared(LIBRARY.load(path))


@pytest.mark.parametrize("seed", range(6))
def test_generated_shifts_are_cleared(seed):
    assert_cleared(shift_of(random_shift(seed)))


def test_the_pilot_takes_the_craft_from_its_components(tmp_path):
    text = (LIBRARY.folder / "blueprints" / "cab.toml").read_text()
    (path := tmp_path / "weak.toml").write_text(text.replace("up = 209", "up = 140"))
    weak = load_blueprint(path)
    assert weak.get(Thrusters).up == 140
    assert_cleared(read_shift(TWO_PADS, weak), weak)


def test_it_flies_calmly_and_the_same_each_time():
    proof = prove(shift_of(TWO_PADS), LIBRARY.cab)
    jets = np.sign([(controls.x, controls.y) for controls in proof.controls])
    headings = [x for x, _ in jets if x]

    assert np.count_nonzero(np.diff(jets, axis=0)) / proof.seconds < 3
    assert sum(a != b for a, b in pairwise(headings)) / proof.seconds < 0.6
    assert prove(shift_of(TWO_PADS), LIBRARY.cab) == proof
