from math import atan2, dist, hypot, radians, remainder, tau

from components.base import Entity
from components.events import Spotted
from components.flight import Body
from components.light import Light, Lookout
from components.shapes import Point
from components.units import steps
from systems.part import PartSystem
from systems.query import Query
from systems.shared.boxes import centre
from systems.shared.incidents import tell
from systems.shared.lamps import aim_of, holders_of, place_of, power_of
from systems.shared.queries import FLYING_CRAFTS
from systems.shared.rays import clear_length
from systems.shared.sweep import walls
from systems.world import World

LEAST_POWER = 0.5
PLAIN = 0.8  # of a light's reach and spread; beyond that, it is too dim to count
LOOKOUTS = Query(Lookout, Light)


class Spot(PartSystem):
    """A lookout's doubt grows while a craft moves in its light, and else dies away as fast."""

    serves = Lookout

    def process(self, world: World) -> None:
        crafts = world[FLYING_CRAFTS]
        for thing, (lookout, _) in world[LOOKOUTS]:
            before, doubts = dict(lookout.doubts), []
            for craft, (body, _) in crafts:
                moves = hypot(body.vx, body.vy) > lookout.speed
                is_seen = moves and shines_on(world, thing, centre(body))
                doubt = before.get(craft, 0) + (1 if is_seen else -1)
                if doubt > steps(lookout.seconds):
                    tell(world, Spotted, thing, craft)
                elif doubt > 0:
                    doubts.append((craft, doubt))
            lookout.doubts = tuple(doubts)


def shines_on(world: World, thing: Entity, point: Point) -> bool:
    body, light, step = world.get(thing, Body), world.get(thing, Light), world.clock.step
    x, y = start = place_of(light, body, centre(body))
    way = dist(start, point)
    if power_of(light, step) < LEAST_POWER or not 0 < way <= PLAIN * light.reach:
        return False
    aside = abs(remainder(atan2(point[1] - y, point[0] - x) - aim_of(light, body, step), tau))
    if light.spread < 360 and aside > PLAIN * radians(light.spread) / 2:
        return False
    own = holders_of(world, thing)
    solids = [solid for solid in walls(world) if light.shadows and solid[0] not in own]
    return clear_length(start, point, solids) >= way - 1
