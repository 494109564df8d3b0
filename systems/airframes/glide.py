from math import cos, sin

import esper

from components.airframes import Wings
from components.flight import Body
from components.states import NOT_FLYING
from components.units import STEP
from systems.world import World


class Glide(esper.Processor):
    """Wings lift. They push across the way of flight, so they turn the speed and add none."""

    serves = Wings

    def process(self, world: World) -> None:
        for _, (body, wings) in world.query(Body, Wings, without=NOT_FLYING):
            vx, vy = body.vx, body.vy
            turn = lift_of(wings, body) * STEP / vx if vx else 0.0
            body.vx = vx * cos(turn) + vy * sin(turn)
            body.vy = vy * cos(turn) - vx * sin(turn)


def lift_of(wings: Wings, body: Body) -> float:
    """In units/s²."""
    return wings.density * wings.area * wings.camber * body.vx**2
