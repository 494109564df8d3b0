from math import dist, hypot, inf

from components.base import Entity
from components.flight import Body
from components.hazards import Swing
from components.shapes import Point
from components.states import OUT_OF_PLAY, Standing
from components.travellers import Chase
from components.units import STEP, steps
from systems.part import PartSystem
from systems.query import Query
from systems.shared.boxes import centre
from systems.shared.queries import CRAFTS
from systems.shared.travel import travel
from systems.world import World

TURNS_AT = 5.0  # units/s sideways; any less, and it would flicker from left to right
CHASERS = Query(Body, Chase)


class Pursue(PartSystem):
    """A chaser steers for where its target is, or was a while ago."""

    serves = Chase

    def process(self, world: World) -> None:
        for thing, (body, chase) in world[CHASERS]:
            x, y = centre(body)
            if swing := world.find(thing, Swing):  # or it would steer against its own swinging
                x, y = x - body.x + swing.home_x, y - body.y + swing.home_y
            target = _target(world, chase, (x, y))
            if target is None:
                chase.trail = ()
                _steer(chase, -chase.offset[0], -chase.offset[1], stops=True)
            elif chase.waits and world.find(target, Standing):
                chase.velocity = 0.0, 0.0
            else:
                delay = steps(chase.behind)
                chase.trail = (*chase.trail, centre(world.get(target, Body)))[-delay - 1 :]
                to_x, to_y = chase.trail[0] if len(chase.trail) > delay else (x, y)
                _steer(chase, to_x - x, to_y - y, stops=False)
            vx, vy = chase.velocity
            chase.offset = chase.offset[0] + vx * STEP, chase.offset[1] + vy * STEP
            travel(world, thing, body, vx * STEP, vy * STEP)
            if abs(vx) > TURNS_AT:
                body.faces_left = vx < 0


def _target(world: World, chase: Chase, here: Point) -> Entity | None:
    if chase.target is None:
        crafts = world[CRAFTS]
        ways = [(dist(here, centre(body)), craft) for craft, (body, _) in crafts]
    else:
        body = world.find(chase.target, Body)
        is_out = any(world.find(chase.target, state) for state in OUT_OF_PLAY)
        ways = [(dist(here, centre(body)), chase.target)] if body and not is_out else []
    way, nearest = min(ways, default=(inf, None))
    return nearest if way <= chase.sight else None


def _steer(chase: Chase, dx: float, dy: float, *, stops: bool) -> None:
    """Toward a place that is so far away. One that `stops` brakes in time."""
    way = hypot(dx, dy)
    speed = min(chase.speed, way / STEP, (chase.push * way) ** 0.5 if stops and way else inf)
    share = speed / way if way else 0.0
    vx, vy = chase.velocity
    ax, ay = dx * share - vx, dy * share - vy
    share = min(1.0, chase.push * STEP / (hypot(ax, ay) or 1.0))
    chase.velocity = vx + ax * share, vy + ay * share
