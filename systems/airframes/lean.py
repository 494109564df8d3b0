from math import copysign, cos, radians, sin

import esper

from components.airframes import Tilt
from components.flight import Body, Thrusters
from components.mask import Poses
from components.shapes import Point
from components.states import OUT_OF_PLAY, Standing
from components.units import STEP, nearest
from systems.world import World


class Lean(esper.Processor):
    """A craft leans the way that its side jets push it, and takes the masks of that angle."""

    serves = Tilt

    def process(self, world: World) -> None:
        for craft, (tilt, jets, poses) in world.query(Tilt, Thrusters, Poses, without=OUT_OF_PLAY):
            way, stride = jets.firing_x * tilt.degrees - tilt.angle, tilt.rate * STEP
            tilt.angle += max(-stride, min(stride, way))
            if world.find(craft, Standing):
                tilt.angle = 0.0
            turned = tilt.poses[nearest(tilt.angle) + tilt.degrees]
            poses.right, poses.right_on_legs = turned.right, turned.right_on_legs
            poses.left, poses.left_on_legs = turned.left, turned.left_on_legs


def leant(point: Point, body: Body, tilt: Tilt) -> Point:
    """Where a point of a craft is as it leans over its lower foot. Both count from its corner."""
    foot = body.width / 2 + copysign(tilt.stance, tilt.angle)
    angle = radians(tilt.angle)
    x, y = point[0] - foot, point[1] - body.height
    return foot + x * cos(angle) - y * sin(angle), body.height + x * sin(angle) + y * cos(angle)
