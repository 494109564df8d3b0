from math import dist

from components.base import Entity
from components.events import Startled
from components.flight import Body
from components.shapes import Point
from components.travellers import Bird
from components.units import STEP, steps
from systems.part import Draft, Idle, PartSystem
from systems.shared.amounts import clamp
from systems.shared.boxes import centre
from systems.shared.incidents import tell
from systems.shared.lots import by_lot
from systems.shared.queries import FLYING_CRAFTS
from systems.travellers.flit import BIRDS, FLIGHT_STEPS, perch_of
from systems.travellers.perches import can_reach, find_perches
from systems.world import World

FLIGHT_SECONDS = FLIGHT_STEPS * STEP
BUSY_STEPS = FLIGHT_STEPS + steps(0.5)  # it gets its breath back, too


class Startle(PartSystem):
    """A bird sets off as long before a craft would be near as its own flight takes."""

    serves = Bird
    wakes_for = FLYING_CRAFTS

    def process(self, world: World) -> None:
        now = world.clock.step
        for craft, (coming, _) in by_lot(world, world[FLYING_CRAFTS]):
            for thing, (body, bird) in world[BIRDS]:
                if bird.left_at is not None and now < bird.left_at + BUSY_STEPS:
                    continue
                if now < bird.trapped_until or _miss(coming, centre(body)) > bird.near:
                    continue
                for perch in _safest_first(body, bird, coming):
                    if not bird.finds or can_reach(world, body, bird, perch):
                        bird.left_perch, bird.perch, bird.left_at = bird.perch, perch, now
                        tell(world, Startled, thing, craft)
                        break
                else:
                    bird.trapped_until = now + BUSY_STEPS

    def on_spawn(self, world: World, thing: Entity) -> None:
        if (bird := world.get(thing, Bird)).finds:
            bird.perches = find_perches(world, world.get(thing, Body), bird.finds)

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        bird, was = world.get(thing, Bird), before.find(Bird)
        if was and bird.finds and bird.finds != was.finds:
            bird.perch, bird.left_perch, bird.left_at, bird.offset = 0, 0, None, (0.0, 0.0)
            self.on_spawn(world, thing)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        body, bird = world.get(thing, Body), world.get(thing, Bird)
        perches = range(1, len(bird.perches) + 1)
        if not bird.finds or any(can_reach(world, body, bird, it) for it in perches):
            return None
        message = "its Bird finds no ledge to fly to: move it, or raise `Bird.finds`"
        return Idle(code="no_perch", message=message)


def _miss(craft: Body, place: Point) -> float:
    """How near a craft comes to a place, if it holds its course for the time of one flight."""
    (x, y), vx, vy = centre(craft), craft.vx, craft.vy
    seconds = ((place[0] - x) * vx + (place[1] - y) * vy) / (vx * vx + vy * vy or 1.0)
    seconds = clamp(seconds, 0.0, FLIGHT_SECONDS)
    return dist((x + vx * seconds, y + vy * seconds), place)


def _safest_first(body: Body, bird: Bird, craft: Body) -> list[int]:
    x, y = centre(body)
    home_x, home_y = x - bird.offset[0], y - bird.offset[1]

    def safety(perch: int) -> float:
        dx, dy = perch_of(bird, perch)
        return _miss(craft, (home_x + dx, home_y + dy))

    others = (perch for perch in range(len(bird.perches) + 1) if perch != bird.perch)
    return sorted(others, key=safety, reverse=True)
