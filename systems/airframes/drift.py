from math import cos, exp, radians

import esper

from components.airframes import Balloon
from components.flight import Body, Fuel, Weight
from components.resources import Bounds, Gravity
from components.states import OUT_OF_PLAY, Hovering, LiftingOff, Standing
from components.units import NORMAL_GRAVITY, STEP, STEPS_PER_SECOND, steps
from systems.query import Query
from systems.shared.decks import let_go
from systems.world import World

LAG_STEPS = steps(0.25)
MEAN_STEPS = STEPS_PER_SECOND
THINNING = radians(80)  # short of a right angle, or no balloon would reach the gate
LEAST_CLIMB = 2.0  # to leave a deck by itself
NOT_ADRIFT = (Hovering, *OUT_OF_PLAY)
ADRIFT = Query(Body, Balloon, Fuel, without=NOT_ADRIFT)


class Drift(esper.Processor):
    """A balloon climbs or sinks by its heat, late and smoothly, and goes with the air.

    It answers to the setting of 0.25 s ago, and its climb is the mean over the last second. Rising
    is damped by the cosine of 80° times its share of the height. Sinking is linear, and slower.
    """

    serves = Balloon

    def process(self, world: World) -> None:
        for craft, (body, balloon, fuel) in world[ADRIFT]:
            setting = balloon.throttle if fuel.level > 0 else 0.0
            waiting = balloon.settings or (setting,) * LAG_STEPS
            balloon.settings = (*waiting[1:], setting)
            wanted = _climb_for(waiting[0], height_of(world, body), balloon)

            standing = world.find(craft, Standing)
            grounded = standing or world.find(craft, LiftingOff)
            latest = max(0.0, wanted) if grounded else wanted
            balloon.climbs = (*balloon.climbs[1 - MEAN_STEPS :], latest)
            climb = sum(balloon.climbs) / MEAN_STEPS
            if standing:
                balloon.climb = 0.0
                if climb < LEAST_CLIMB:
                    continue
                let_go(world, craft)

            # What else has pushed it dies away.
            kept = exp(-balloon.grip * STEP)
            body.vx *= kept
            body.vy = (body.vy + balloon.climb) * kept - climb
            balloon.climb = climb
            if world.find(craft, Weight):  # the air bears it
                body.vy -= NORMAL_GRAVITY * world.resource(Gravity).factor * STEP


def height_of(world: World, body: Body) -> float:
    """Of a body's bottom: 0 at the bottom of the field, and 1 at its top."""
    return min(1.0, max(0.0, 1 - (body.y + body.height) / world.resource(Bounds).height))


def holding_setting(height: float) -> float:
    """The throttle at which a balloon stays at a height."""
    return (1 + height) / 3


def _climb_for(setting: float, height: float, balloon: Balloon) -> float:
    excess = setting - holding_setting(height)
    return excess * (balloon.rise * cos(THINNING * height) if excess > 0 else balloon.sink)
