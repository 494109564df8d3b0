from math import atan2, cos, degrees, sin

import esper

from components.airframes import Tilt, Wings
from components.base import Entity
from components.flight import FULL, Body, Controls, clamped
from components.states import NOT_FLYING
from components.units import STEP
from systems.shared.amounts import toward
from systems.world import World

PITCH_RATE = 40.0  # degrees a second
STALLED = 0.25  # the share of their lift that stalled wings keep


class Glide(esper.Processor):
    """Wings lift. They push across the way of flight, so they turn the speed and add none."""

    serves = Wings

    def process(self, world: World) -> None:
        for thing, (body, wings) in world.query(Body, Wings, without=NOT_FLYING):
            if wings.slope:
                _meet_the_air(world, thing, body, wings)
            vx, vy = body.vx, body.vy
            turn = lift_of(wings, body) * STEP / vx if vx else 0.0
            body.vx = vx * cos(turn) + vy * sin(turn)
            body.vy = vy * cos(turn) - vx * sin(turn)


def lift_of(wings: Wings, body: Body) -> float:
    """In units/s²."""
    camber = wings.camber + wings.slope * max(-wings.stall, min(wings.stall, wings.attack))
    return (
        wings.density
        * wings.area
        * (camber * STALLED if is_stalled(wings) else camber)
        * body.vx**2
    )


def is_stalled(wings: Wings) -> bool:
    return wings.slope > 0 and abs(wings.attack) > wings.stall


def _meet_the_air(world: World, thing: Entity, body: Body, wings: Wings) -> None:
    """The angle of attack is their pitch, with the craft's lean, less the angle of its climb."""
    controls, tilt = world.find(thing, Controls), world.find(thing, Tilt)
    asked = -clamped(controls.y) / FULL * wings.elevator if controls else 0.0
    wings.pitch = toward(wings.pitch, asked, PITCH_RATE * STEP)
    lean = 0.0 if tilt is None else tilt.angle if body.vx < 0 else -tilt.angle
    wings.attack = wings.pitch + lean + degrees(atan2(body.vy, abs(body.vx)))
