from math import pi, sin

import esper

from components.resources import Wind
from components.units import STEP, STEPS_PER_SECOND
from systems.shared.queries import AIRBORNE
from systems.world import World

FLUTTER_PERIOD = 0.37  # of the gusts' own, so that no two gusts are alike


class Blow(esper.Processor):
    """The wind pushes things in the air sideways."""

    wakes_for = AIRBORNE

    def process(self, world: World) -> None:
        if not (push := wind_at(world.clock.step, world.resource(Wind))):
            return
        for _, (body, _) in world[AIRBORNE]:
            body.vx += push * STEP


def wind_at(step: int, wind: Wind) -> float:
    """The wind's push during a step, in units/s²."""
    if not wind.gust:
        return wind.steady
    angle = 2 * pi * (step / STEPS_PER_SECOND) / wind.seconds
    flutter = 0.7 + 0.3 * sin(angle / FLUTTER_PERIOD)
    return wind.steady + wind.gust * max(0.0, sin(angle)) * flutter
