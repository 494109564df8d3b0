from math import dist

import esper

from components.events import Startled
from components.flight import Body, Controls
from components.shapes import Point
from components.states import NOT_FLYING
from components.travellers import Bird
from components.units import STEP, steps
from systems.shared.boxes import centre
from systems.shared.incidents import tell
from systems.travellers.flit import FLIGHT_STEPS, perch_of
from systems.world import World

BUSY_STEPS = FLIGHT_STEPS + steps(0.5)  # it gets its breath back, too


class Startle(esper.Processor):
    """A bird sets off as long before a craft would be near as its own flight takes."""

    serves = Bird

    def process(self, world: World) -> None:
        now = world.clock.step
        for craft, (coming, _) in world.query(Body, Controls, without=NOT_FLYING):
            for thing, (body, bird) in world.query(Body, Bird):
                if bird.left_at is not None and now < bird.left_at + BUSY_STEPS:
                    continue
                if _miss(coming, centre(body)) <= bird.near:
                    bird.left_perch, bird.perch = bird.perch, _safest_perch(body, bird, coming)
                    bird.left_at = now
                    tell(world, Startled, thing, craft)


def _miss(craft: Body, place: Point) -> float:
    """How near a craft comes to a place, if it holds its course for the time of one flight."""
    (x, y), vx, vy = centre(craft), craft.vx, craft.vy
    seconds = ((place[0] - x) * vx + (place[1] - y) * vy) / (vx * vx + vy * vy or 1.0)
    seconds = min(FLIGHT_STEPS * STEP, max(0.0, seconds))
    return dist((x + vx * seconds, y + vy * seconds), place)


def _safest_perch(body: Body, bird: Bird, craft: Body) -> int:
    x, y = centre(body)
    home_x, home_y = x - bird.offset[0], y - bird.offset[1]

    def safety(perch: int) -> float:
        dx, dy = perch_of(bird, perch)
        return _miss(craft, (home_x + dx, home_y + dy))

    return max((p for p in range(len(bird.perches) + 1) if p != bird.perch), key=safety)
