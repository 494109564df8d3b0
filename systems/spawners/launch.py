from math import atan2, cos, dist, hypot, radians, sin

import esper

from components.base import Entity
from components.events import Launched
from components.flight import Body, Controls, Momentum
from components.shapes import Point
from components.spawners import Sent, Spawner
from components.states import OUT_OF_PLAY
from components.units import steps
from systems.shared.boxes import centre
from systems.shared.incidents import tell
from systems.shared.placing import placed_at
from systems.world import World

# Multiples of an irrational number fill the space from 0 to 1 evenly, and never repeat.
ACROSS, DOWN, ASTRAY = 0.6180339887, 0.7548776662, 0.4142135624


class Launch(esper.Processor):
    """A spawner sends out the next thing when it is due, unless too many are out."""

    serves = Spawner

    def process(self, world: World) -> None:
        for sender, (box, spawner) in world.query(Body, Spawner):
            spawner.age += 1
            while (due := due_at(spawner, spawner.count)) <= spawner.age:
                if due == spawner.age and _number_out(world, sender) < spawner.most:
                    _send(world, sender, box, spawner)
                spawner.count += 1


def due_at(spawner: Spawner, number: int) -> int:
    """The spawner's age when one is sent. They count from 0."""
    rests = number // spawner.burst * spawner.rest
    return steps((number + 1) * spawner.seconds + rests - spawner.ahead)


def start_of(box: Body, spawner: Spawner, number: int) -> Point:
    """Where the middle of one will be."""
    if not spawner.scatter:
        return centre(box)
    across, down = (0.5 + number * ACROSS) % 1, (0.5 + number * DOWN) % 1
    return box.x + box.width * across, box.y + box.height * down


def bearing(world: World, start: Point, spawner: Spawner) -> float:
    """The way that it points, in radians from the right toward down."""
    if spawner.aimed and (crafts := world.query(Body, Controls, without=OUT_OF_PLAY)):
        x, y = min((centre(body) for _, (body, _) in crafts), key=lambda at: dist(at, start))
        return atan2(y - start[1], x - start[0])
    return atan2(spawner.vy, spawner.vx)


def _number_out(world: World, sender: Entity) -> int:
    return sum(sent.by == sender for _, (sent,) in world.query(Sent))


def _send(world: World, sender: Entity, box: Body, spawner: Spawner) -> None:
    now = world.clock.step
    x, y = start_of(box, spawner, spawner.count)
    size = next(part for part in spawner.parts if isinstance(part, Body))
    parts = placed_at(spawner.parts, x - size.width / 2, y - size.height / 2, now)
    thing = world.spawn(*parts, Sent(by=sender, until=now + steps(spawner.life)))
    if speed := hypot(spawner.vx, spawner.vy):
        astray = radians(spawner.spread) * ((1 + 2 * spawner.count * ASTRAY) % 2 - 1)
        angle = bearing(world, (x, y), spawner) + astray
        body = world.get(thing, Body)
        body.vx, body.vy = speed * cos(angle), speed * sin(angle)
        world.add(thing, Momentum())
    tell(world, Launched, thing)
