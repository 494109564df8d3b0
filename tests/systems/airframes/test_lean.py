from copy import copy

import numpy as np
import pytest

from components.airframes import Tilt
from components.flight import Thrusters
from components.mask import Poses
from components.states import Standing
from systems.airframes.lean import Lean
from systems.shared.raster import unpack
from systems.world import World
from tests.helpers import CAB, LIBRARY

LEANER = LIBRARY.blueprint("leaner")


def leaning(firing_x, steps, *more):
    world = World(Lean)
    tilt, poses = copy(LEANER.get(Tilt)), copy(LEANER.get(Poses))
    world.spawn(tilt, poses, jets := Thrusters(up=1, firing_x=firing_x), *more)
    world.step(steps)
    return world, jets, tilt, poses


@pytest.mark.parametrize(
    ("firing_x", "steps", "angle"), [(1, 30, 6), (1, 600, 12), (-0.5, 600, -6), (0, 600, 0)]
)
def test_the_side_jets_lean_it_a_few_degrees(firing_x, steps, angle):
    assert leaning(firing_x, steps)[2].angle == pytest.approx(angle)


def test_it_rights_itself_and_has_the_plain_masks_again():
    world, jets, tilt, poses = leaning(1, 120)
    assert poses != CAB.get(Poses)
    jets.firing_x = 0
    world.step(61)
    assert (tilt.angle, poses) == (0, CAB.get(Poses))


def test_it_stands_level():
    assert leaning(1, 60, Standing(deck=0))[2].angle == 0


def test_the_mask_is_one_that_was_made_before_and_turns_as_far():
    poses = leaning(1, 120)[3]
    assert poses.right is LEANER.get(Tilt).poses[-1].right

    def slope(bitmap):
        (xx, xy), (_, yy) = np.cov(np.nonzero(unpack(bitmap))[::-1])
        return np.degrees(np.arctan2(2 * xy, xx - yy) / 2)

    for side in ("right", "left"):
        turn = slope(getattr(poses, side)) - slope(getattr(CAB.get(Poses), side))
        assert turn == pytest.approx(12, abs=1.5)


def test_no_turned_mask_reaches_below_the_feet():
    for poses in LEANER.get(Tilt).poses:
        for bitmap in (poses.right_on_legs, poses.left_on_legs):
            assert any(bitmap.rows[bitmap.margin + 15 :])
            assert not any(bitmap.rows[bitmap.margin + 16 :])
