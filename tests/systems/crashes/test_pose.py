import pytest

from components.flight import Body, Gear
from components.mask import Bitmap, Mask, Poses
from systems.crashes.pose import Pose
from systems.world import World

POSES = Poses(**{n: Bitmap(width=3, rows=(i,)) for i, n in enumerate(Poses.__struct_fields__)})


@pytest.mark.parametrize(
    ("faces_left", "gear", "pose"),
    [
        (False, 0, "right"),
        (True, 0.99, "left"),
        (False, 1, "right_on_legs"),
        (True, 1, "left_on_legs"),
    ],
)
def test_the_mask_follows_the_heading_and_the_gear(faces_left, gear, pose):
    world = World(Pose)
    legs = Gear(soft=1, hard=2, position=gear)
    world.spawn(Body(faces_left=faces_left), mask := Mask(), POSES, legs)
    world.step()
    assert mask.pixels == getattr(POSES, pose)
