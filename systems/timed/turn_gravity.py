from math import atan2, cos, dist, hypot, radians, sin

from components.base import Entity
from components.resources import Gravity
from components.shapes import Point
from components.timed import GravityDial
from components.units import NEGLIGIBLE
from systems.part import Idle, PartSystem
from systems.shared.cycles import progress
from systems.timed.gradual import OwnClock, advanced
from systems.world import World


class TurnGravity(OwnClock, PartSystem):
    """A dial changes gravity by the difference that it makes, so that dials and rules add up."""

    serves = GravityDial

    def process(self, world: World) -> None:
        gravity = world.resource(Gravity)
        for _, (_, dial) in advanced(world, self, GravityDial):
            if dial.origin is None:
                dial.origin, dial.added = (gravity.sideways, gravity.factor), (0.0, 0.0)
            x, y = pull_at(dial, dial.origin, progress(dial))
            added = x - dial.origin[0], y - dial.origin[1]
            gravity.sideways += added[0] - dial.added[0]
            gravity.factor += added[1] - dial.added[1]
            dial.added = added

    def idle(self, world: World, thing: Entity) -> Idle | None:
        gravity, dial = world.resource(Gravity), world.get(thing, GravityDial)
        now = gravity.sideways, gravity.factor
        if dist(pull_at(dial, now, 0.5), now) > NEGLIGIBLE:
            return None
        message = "its GravityDial leaves gravity as it is: set its `factor` or `angle`"
        return Idle(code="no_change", message=message)


def pull_at(dial: GravityDial, origin: Point, share: float) -> Point:
    """Sideways and down. It swings round, and does not pass through weightlessness."""
    strength, angle = hypot(*origin), atan2(*origin)
    strength += (dial.factor - strength) * share
    angle += (radians(dial.angle) - angle) * share
    return strength * sin(angle), strength * cos(angle)
