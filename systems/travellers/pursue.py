from math import dist, hypot, inf
from struct import Struct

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

PLACE = Struct("dd")  # a long trail of bytes is copied far sooner than one of tuples
TURNS_AT = 5.0  # units/s sideways; any less, and it would flicker from left to right
CHASERS = Query(Body, Chase)


class Pursue(PartSystem):
    """A chaser steers for where its target is, or was a while ago."""

    serves = Chase
    wakes_for = CHASERS

    def process(self, world: World) -> None:
        for thing, (body, chase) in world[CHASERS]:
            x, y = centre(body)
            if swing := world.find(thing, Swing):  # or it would steer against its own swinging
                x, y = x - body.x + swing.home_x, y - body.y + swing.home_y
            target, place = _target(world, chase, (x, y))
            gone_x, gone_y = chase.offset
            if target is None:
                chase.trail = b""
                vx, vy = _steered(chase, -gone_x, -gone_y, stops=True)
            elif chase.waits and world.find(target, Standing):
                vx, vy = 0.0, 0.0
            else:
                to_x, to_y = (_delayed(chase, place) or (x, y)) if chase.behind else place
                vx, vy = _steered(chase, to_x - x, to_y - y)
            chase.velocity, chase.offset = (vx, vy), (gone_x + vx * STEP, gone_y + vy * STEP)
            travel(world, thing, body, vx * STEP, vy * STEP)
            if abs(vx) > TURNS_AT:
                body.faces_left = vx < 0


def _target(world: World, chase: Chase, here: Point) -> tuple[Entity | None, Point]:
    """What it chases, if any is in sight, and where the middle of that is."""
    nearest, least, there = None, inf, here
    if chase.target is None:
        for craft, (body, _) in world[CRAFTS]:
            if (way := dist(here, place := centre(body))) < least:
                nearest, least, there = craft, way, place
    elif (found := world.find(chase.target, Body)) and not world.has_any(chase.target, OUT_OF_PLAY):
        nearest, least = chase.target, dist(here, there := centre(found))
    return nearest if least <= chase.sight else None, there


def _delayed(chase: Chase, place: Point) -> Point | None:
    """Notes where the target is. Where it was `behind` ago, if it has been watched so long."""
    size = PLACE.size * (steps(chase.behind) + 1)
    chase.trail = (chase.trail + PLACE.pack(*place))[-size:]
    return PLACE.unpack_from(chase.trail) if len(chase.trail) == size else None


def _steered(chase: Chase, dx: float, dy: float, *, stops: bool = False) -> Point:
    """Its next velocity, toward a place that is so far away. One that `stops` brakes in time."""
    way = hypot(dx, dy)
    speed = chase.speed if chase.speed <= way / STEP else way / STEP
    if stops and way:
        speed = min(speed, (chase.push * way) ** 0.5)
    share = speed / way if way else 0.0
    vx, vy = chase.velocity
    ax, ay = dx * share - vx, dy * share - vy
    if (share := chase.push * STEP / (hypot(ax, ay) or 1.0)) < 1.0:
        ax, ay = ax * share, ay * share
    return vx + ax, vy + ay
