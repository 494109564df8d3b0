from functools import lru_cache

from msgspec.structs import replace

from components.base import Entity
from components.events import DoorMoved
from components.flight import Body
from components.machines import Door, Stopped, Switch
from components.mask import Bitmap, Mask
from components.shapes import Way
from components.units import nearest
from systems.part import Draft, Idle, PartSystem
from systems.query import Query
from systems.shared.amounts import stride_for, toward
from systems.shared.incidents import tell
from systems.shared.links import is_named
from systems.shared.pixels import placed
from systems.world import World

SWITCHES = Query(Switch)
DOORS = Query(Body, Mask, Door)


class RollDoors(PartSystem):
    """A door goes the other way while any of its switches is on."""

    serves = Door

    def bars(self, world: World, thing: Entity, craft: Body) -> bool:
        body, door = world.get(thing, Body), world.get(thing, Door)
        upright = door.way in ("up", "down")
        length, needed = (body.height, craft.height) if upright else (body.width, craft.width)
        return door.open == door.turned and door.gap * length <= needed

    def process(self, world: World) -> None:
        turned = {door for _, (switch,) in world[SWITCHES] if switch.on for door in switch.doors}
        is_still = True
        for thing, (_, _, door) in world[DOORS]:
            if door.turned != (thing in turned):
                door.turned = not door.turned
                tell(world, DoorMoved, thing)
            end = float(door.open != door.turned)
            if door.gap != end:
                is_still, stopped = False, world.find(thing, Stopped)
                if stopped and not end:
                    world.remove(thing, Stopped)
                elif end and not stopped:
                    world.add(thing, Stopped())
                stride = stride_for(door.opening if end else door.shutting)
                _set_gap(world, thing, door, toward(door.gap, end, stride))
        if is_still and not any(it.held for _, (it,) in world[SWITCHES]):  # that keeps changing
            world.sleep(self, SWITCHES, DOORS)

    def on_spawn(self, world: World, thing: Entity) -> None:
        door = world.get(thing, Door)
        _set_gap(world, thing, door, float(door.open))
        if door.open:
            world.add(thing, Stopped())

    def on_change(self, world: World, thing: Entity, before: Draft) -> None:
        door = world.get(thing, Door)
        _set_gap(world, thing, door, door.gap)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if is_named(world, thing):
            return None
        return Idle(code="lone_door", message="nothing moves its Door: name it in `Switch.doors`")


def _set_gap(world: World, thing: Entity, door: Door, gap: float) -> None:
    mask = world.get(thing, Mask)
    door.whole = door.whole or placed(replace(world.get(thing, Body), x=0, y=0), mask)[0]
    whole = len(door.whole.rows) if door.way in ("up", "down") else door.whole.width
    door.gap, mask.pixels = gap, _squeezed(door.whole, door.way, nearest(whole * (1 - gap)))


@lru_cache(maxsize=1024)
def _squeezed(whole: Bitmap, way: Way, size: int) -> Bitmap:
    """The pixels, pressed together against one side until they take up so much."""
    width, height = whole.width, len(whole.rows)
    if way in ("up", "down"):
        rows = [whole.rows[n * height // size] for n in range(size)]
        empty = [0] * (height - size)
        return Bitmap(width=width, rows=tuple(rows + empty if way == "up" else empty + rows))
    first = 0 if way == "left" else width - size
    narrow = {
        row: sum((row >> n * width // size & 1) << first + n for n in range(size))
        for row in set(whole.rows)
    }
    return Bitmap(width=width, rows=tuple(narrow[row] for row in whole.rows))
