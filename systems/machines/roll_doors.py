from functools import lru_cache

import esper

from components.events import DoorMoved
from components.flight import Body
from components.machines import Door, Switch
from components.mask import Bitmap, Mask
from components.shapes import Way
from components.units import nearest
from systems.shared.amounts import stride_for, toward
from systems.shared.incidents import tell
from systems.world import World


class RollDoors(esper.Processor):
    """A door goes the other way while any of its switches is on."""

    serves = Door

    def process(self, world: World) -> None:
        turned = {
            door for _, (switch,) in world.query(Switch) if switch.on for door in switch.doors
        }
        for thing, (_, mask, door) in world.query(Body, Mask, Door):
            if door.turned != (thing in turned):
                door.turned = not door.turned
                tell(world, DoorMoved, thing)
            end = float(door.open != door.turned)
            if door.gap != end:
                stride = stride_for(door.opening if end else door.shutting)
                set_gap(door, mask, toward(door.gap, end, stride))


def set_gap(door: Door, mask: Mask, gap: float) -> None:
    assert door.whole is not None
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
