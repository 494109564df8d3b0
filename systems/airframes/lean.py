from collections.abc import Sequence

from components.airframes import Tilt
from components.flight import Body, Thrusters
from components.mask import Poses
from components.shapes import Shape
from components.states import OUT_OF_PLAY, Standing
from components.units import LARGEST_CRAFT, STEP, nearest
from systems.airframes.leaning_masks import fit_tilt
from systems.part import Draft, PartSystem
from systems.world import World


class Lean(PartSystem):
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

    def on_assemble(self, thing: Draft, solid: Sequence[Shape]) -> str | None:
        body = thing.get(Body)
        if max(body.width, body.height) > LARGEST_CRAFT:
            return f"it is too large to lean: keep its sides within {LARGEST_CRAFT}"
        tilt = thing.get(Tilt)  # a rule may be changing it, in the middle of a lean
        level = tilt.poses[len(tilt.poses) // 2] if tilt.poses else thing.find(Poses)
        if level is None:
            return "only a craft can lean"
        tilt.angle = max(-tilt.degrees, min(tilt.degrees, tilt.angle))
        fit_tilt(tilt, body, solid, level)
        return None
