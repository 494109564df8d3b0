from math import hypot

import esper

from components.base import Entity
from components.events import Teleported
from components.flight import Body
from components.loads import Tow
from components.states import Standing
from systems.shared.boxes import jump
from systems.shared.cables import LOADS, crew_of, hook_of, is_short_handed, ring_of
from systems.shared.crashes import crash
from systems.shared.sweep import slide
from systems.world import World


class Haul(esper.Processor):
    """A taut cable pulls at both its ends. The lighter one gives way more.

    A load that waits for one more craft does not give at all.
    """

    serves = Tow

    def process(self, world: World) -> None:
        for thing, (load, tow) in world[LOADS]:
            for hauler in crew_of(tow):
                if craft := world.find(hauler, Body):
                    _pull(world, hauler, craft, thing, load, tow)


def _pull(world: World, hauler: Entity, craft: Body, thing: Entity, load: Body, tow: Tow) -> None:
    is_stuck = tow.cabs > 1 and is_short_handed(world, tow)
    for went in world.events(Teleported):
        if went.craft == hauler:
            if is_stuck or tow.helpers:
                return crash(world, hauler, "load")  # it cannot take the others along
            jump(load, load.x + went.dx, load.y + went.dy)
    hook_x, hook_y = hook_of(craft)
    ring_x, ring_y = ring_of(load)
    length = hypot(ring_x - hook_x, ring_y - hook_y)
    if length <= tow.cable:
        return None
    dx, dy = (ring_x - hook_x) / length, (ring_y - hook_y) / length
    stands = world.find(hauler, Standing)
    own = world.get(stands.deck, Body) if stands else craft
    parting = max(0.0, (load.vx - own.vx) * dx + (load.vy - own.vy) * dy)
    gives = 0.0 if stands else 1.0 if is_stuck else tow.weight / (1 + tow.weight)
    for end, body, share in ((hauler, craft, gives), (thing, load, gives - 1)):
        pulled = share * (length - tow.cable)
        slide(world, end, body, pulled * dx, pulled * dy)
        body.vx += share * parting * dx
        body.vy += share * parting * dy
    return None
