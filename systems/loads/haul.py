from math import hypot

import esper

from components.events import Teleported
from components.flight import Body
from components.loads import Tow
from components.states import Standing
from systems.shared.boxes import jump
from systems.shared.cables import hook_of, ring_of
from systems.shared.sweep import slide
from systems.world import World


class Haul(esper.Processor):
    """A taut cable pulls at both its ends. The lighter one gives way more."""

    serves = Tow

    def process(self, world: World) -> None:
        for thing, (load, tow) in world.query(Body, Tow):
            if tow.craft is None or not (craft := world.find(tow.craft, Body)):
                continue
            for went in world.events(Teleported):
                if went.craft == tow.craft:
                    jump(load, load.x + went.dx, load.y + went.dy)
            hook_x, hook_y = hook_of(craft)
            ring_x, ring_y = ring_of(load)
            length = hypot(ring_x - hook_x, ring_y - hook_y)
            if length <= tow.cable:
                continue
            dx, dy = (ring_x - hook_x) / length, (ring_y - hook_y) / length
            stands = world.find(tow.craft, Standing)
            own = world.get(stands.deck, Body) if stands else craft
            parting = max(0.0, (load.vx - own.vx) * dx + (load.vy - own.vy) * dy)
            gives = 0.0 if stands else tow.weight / (1 + tow.weight)
            for end, body, share in ((tow.craft, craft, gives), (thing, load, gives - 1)):
                pulled = share * (length - tow.cable)
                slide(world, end, body, pulled * dx, pulled * dy)
                body.vx += share * parting * dx
                body.vy += share * parting * dy
