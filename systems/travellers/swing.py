from math import cos, pi, sin

import esper

from components.flight import Body
from components.hazards import Swing
from components.units import STEPS_PER_SECOND
from systems.world import World


class SwingToAndFro(esper.Processor):
    """Lifts and movers take their places. Those depend on the time alone."""

    def process(self, world: World) -> None:
        for _, (body, swing) in world.query(Body, Swing):
            body.previous_x, body.previous_y = body.x, body.y
            place_at(world.clock.step, body, swing)


def place_at(step: int, body: Body, swing: Swing) -> None:
    """Give a body the position and the speed that its swing has in a step."""
    angle = 2 * pi * (step / STEPS_PER_SECOND + swing.ahead) / swing.seconds
    along = 0.5 - 0.5 * cos(angle)
    pace = pi * sin(angle) / swing.seconds
    body.x, body.y = swing.home_x + swing.dx * along, swing.home_y + swing.dy * along
    body.vx, body.vy = swing.dx * pace, swing.dy * pace
