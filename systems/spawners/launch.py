from collections.abc import Sequence
from itertools import takewhile
from math import atan2, cos, dist, hypot, radians, sin

from msgspec.structs import replace

from components.base import Entity
from components.events import Launched
from components.flight import Body, Momentum
from components.machines import Stopped
from components.mask import Mask
from components.resources import Blueprints
from components.shapes import Point
from components.spawners import Sent, Spawner
from components.units import steps
from systems.part import Draft, Idle, PartSystem
from systems.query import Query
from systems.shared.boxes import centre
from systems.shared.incidents import tell
from systems.shared.lots import by_lot
from systems.shared.placing import put, start
from systems.shared.queries import CRAFTS
from systems.spawners.spend import SOLIDS, is_clear, open_air
from systems.world import World

# Multiples of an irrational number fill the space from 0 to 1 evenly, and never repeat.
ACROSS, DOWN, ASTRAY = 0.6180339887, 0.7548776662, 0.4142135624
MOST_SENT = 400  # by all the spawners of a shift, at once
SAMPLES = 8  # of what a spawner scatters, to judge it by
FIRST_STRETCH = 4.0  # that a sent thing must get through
SENDING = Query(Body, Spawner, without=Stopped)


class Launch(PartSystem):
    """A spawner sends out the next thing when it is due, unless too many are out."""

    serves = Spawner
    wakes_for = SENDING

    def process(self, world: World) -> None:
        for sender, (box, spawner) in world[SENDING]:
            spawner.age += 1
            while (due := due_at(spawner, spawner.count)) <= spawner.age:
                if due == spawner.age and _number_out(world, sender) < spawner.most:
                    _send(world, sender, box, spawner)
                spawner.count += 1

    def on_check(self, thing: Draft, shift: Sequence[Draft]) -> str | None:
        earlier = takewhile(lambda other: other is not thing, shift)
        out = sum(spawner.most for other in earlier if (spawner := other.find(Spawner)))
        if not out <= MOST_SENT < out + thing.get(Spawner).most:
            return None
        return (
            f"the spawners can have more than {MOST_SENT} things out at once, "
            "which is the limit: lower their `Spawner.most`"
        )

    def on_spawn(self, world: World, thing: Entity) -> None:
        _load(world, world.get(thing, Spawner))

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        """A new timetable starts now."""
        spawner = world.get(thing, Spawner)
        if old := before.find(Spawner):
            spawner.parts = world.resource(Blueprints).parts[spawner.sends.lower()]
            if due_at(old, old.count) != due_at(spawner, old.count):
                spawner.age = due_at(spawner, old.count - 1) if old.count else 0

    def idle(self, world: World, thing: Entity) -> Idle | None:
        box, spawner = world.get(thing, Body), world.get(thing, Spawner)
        samples = range(SAMPLES if spawner.scatter else 1)
        if world.has_role(thing, "travels") or any(
            _gets_out(world, box, spawner, n) for n in samples
        ):
            return None
        return Idle(code="dud", message="all that it sends ends at once: move it into the open")


def _load(world: World, spawner: Spawner) -> None:
    spawner.parts = spawner.parts or world.resource(Blueprints).parts[spawner.sends.lower()]


def _gets_out(world: World, box: Body, spawner: Spawner, number: int) -> bool:
    """Whether one would be clear of all that stays put: where it starts, and a little way on."""
    shot = Draft(parts={type(part): part for part in spawner.parts})
    size, (x, y) = shot.get(Body), start_of(box, spawner, number)
    speed = hypot(spawner.vx, spawner.vy)
    soon = FIRST_STRETCH / speed if speed and not (spawner.aimed or spawner.spread) else 0
    x, y = x - size.width / 2, y - size.height / 2
    places = [replace(size, x=x + spawner.vx * t, y=y + spawner.vy * t) for t in (0, soon)]
    solids = [it for it in world[SOLIDS] if not world.has_role(it[0], "travels")]
    return all(is_clear(it, shot.get(Mask), open_air(world), solids) for it in places)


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


def bearing(world: World, muzzle: Point, spawner: Spawner) -> float:
    """The way that it points, in radians from the right toward down."""
    if spawner.aimed and (crafts := world[CRAFTS]):
        places = (centre(body) for _, (body, _) in by_lot(world, crafts))
        x, y = min(places, key=lambda at: dist(at, muzzle))
        return atan2(y - muzzle[1], x - muzzle[0])
    return atan2(spawner.vy, spawner.vx)


def _number_out(world: World, sender: Entity) -> int:
    return sum(sent.by == sender for _, (sent,) in world.query(Sent))


def _send(world: World, sender: Entity, box: Body, spawner: Spawner) -> None:
    _load(world, spawner)
    now = world.clock.step
    x, y = start_of(box, spawner, spawner.count)
    size = next(part for part in spawner.parts if isinstance(part, Body))
    sent = Sent(by=sender, until=now + steps(spawner.life))
    thing = put(world, (*spawner.parts, sent), x - size.width / 2, y - size.height / 2)
    start(world, thing)
    if speed := hypot(spawner.vx, spawner.vy):
        astray = radians(spawner.spread) * ((1 + 2 * spawner.count * ASTRAY) % 2 - 1)
        angle = bearing(world, (x, y), spawner) + astray
        body = world.get(thing, Body)
        body.vx, body.vy = speed * cos(angle), speed * sin(angle)
        world.add(thing, Momentum())
    tell(world, Launched, thing)
