import esper

from components.flight import Body, Gear
from components.mask import Mask, Poses
from systems.query import Query
from systems.world import World

POSING = Query(Body, Mask, Poses)


class Pose(esper.Processor):
    """A craft's mask follows the way it faces, and has legs only when the gear is out."""

    def process(self, world: World) -> None:
        for craft, (body, mask, poses) in world[POSING]:
            gear = world.find(craft, Gear)
            if not gear or gear.position == 1.0:
                mask.pixels = poses.left_on_legs if body.faces_left else poses.right_on_legs
            else:
                mask.pixels = poses.left if body.faces_left else poses.right
