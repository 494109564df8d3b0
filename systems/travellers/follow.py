from components.base import Entity
from components.flight import Body
from components.places import Origin
from components.shapes import Point
from components.travellers import Mounted
from systems.part import Draft, Idle, PartSystem
from systems.query import Query
from systems.shared.boxes import jump
from systems.shared.travel import travel
from systems.world import World

MOUNTED = Query(Body, Mounted)


class Follow(PartSystem):
    """A mounted thing moves as far as its carrier has."""

    serves = Mounted
    wakes_for = MOUNTED

    def process(self, world: World) -> None:
        for thing, (body, mounted) in world[MOUNTED]:
            _follow(world, thing, body, mounted)

    def on_spawn(self, world: World, thing: Entity) -> None:
        # A carrier may start some way along its path, and has then taken its things with it.
        mounted = world.get(thing, Mounted)
        if mounted.on is not None:
            origin = None if world.clock.step else world.find(mounted.on, Origin)
            carrier = origin or world.get(mounted.on, Body)
            mounted.seen_at = carrier.x, carrier.y
            catch_up(world, thing)

    def on_show(self, world: World, thing: Entity) -> None:
        catch_up(world, thing)

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        if before.find(Mounted):
            self.on_spawn(world, thing)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if world.get(thing, Mounted).on is not None:
            return None
        return Idle(code="lone_mounted", message="it is fixed to nothing: add `Mounted.on=LABEL`")


def catch_up(world: World, thing: Entity) -> None:
    """Bring a thing that has just appeared to its carrier, if it has one."""
    if mounted := world.find(thing, Mounted):
        body = world.get(thing, Body)
        _follow(world, thing, body, mounted)
        jump(body, body.x, body.y)
        body.vx = body.vy = 0.0


def way_behind(world: World, mounted: Mounted) -> Point:
    """How far the carrier has gone since it was last seen."""
    carrier = None if mounted.on is None else world.find(mounted.on, Body)
    return (carrier.x - mounted.seen_at[0], carrier.y - mounted.seen_at[1]) if carrier else (0, 0)


def _follow(world: World, thing: Entity, body: Body, mounted: Mounted) -> None:
    dx, dy = way_behind(world, mounted)
    if dx or dy:
        x, y = mounted.seen_at
        mounted.seen_at = x + dx, y + dy
    travel(world, thing, body, dx, dy)
