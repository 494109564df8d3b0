from itertools import groupby

import pytest

from components.flight import Body
from components.travellers import Bird
from systems.travellers.flit import Flit, pose_at
from systems.world import World


@pytest.mark.parametrize(
    ("steps", "eased", "arc"), [(90, 5 / 32, 0.75), (180, 0.5, 1), (360, 1, 0), (999, 1, 0)]
)
def test_its_way_is_a_smoothstep_raised_by_an_arc(steps, eased, arc):
    world = World(Flit)
    bird = Bird(perches=((-64, 32),), arc=40, perch=1, left_at=0)
    world.spawn(body := Body(x=100, y=100), bird)
    world.step(steps)
    assert (body.x, body.y) == pytest.approx((100 - 64 * eased, 100 + 32 * eased - 40 * arc))
    assert body.faces_left


def test_36_poses_at_12_a_second_give_its_look_and_its_length():
    poses = [pose_at(step, Bird(left_at=5)) for step in range(5, 400)]
    assert {len(list(same)) for _, same in groupby(poses[:360])} == {10}
    views = [(view, len(list(run))) for view, run in groupby(pose[0] for pose in poses[:360:10])]
    assert views == [("side", 4), ("away", 28), ("dive", 4)]
    assert not any(poses[360:])
