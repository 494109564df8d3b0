"""The two systems that mix up a craft's controls for the length of a step."""

import esper

from components.base import Entity
from components.events import Rewired
from components.flight import Body, Controls
from components.machines import Miswired, Reversed, Stopped
from systems.part import Idle, PartSystem
from systems.shared.boxes import centre, holds
from systems.shared.incidents import tell
from systems.shared.queries import CRAFTS
from systems.world import World

STRAIGHT = False, False, False


class Miswire(PartSystem):
    """Controls are mixed up before any system reads them. Two reversals do not cancel."""

    serves = Reversed

    def process(self, world: World) -> None:
        regions = world.query(Body, Reversed, without=(Controls, Stopped))
        for craft, (body, controls) in world[CRAFTS]:
            felt = [it for _, (box, it) in regions if holds(box, *centre(body))]
            felt += filter(None, [world.find(craft, Reversed)])
            how = any(it.x for it in felt), any(it.y for it in felt), any(it.swap for it in felt)
            was = world.find(craft, Miswired)
            if how != (was.how if was else STRAIGHT):
                tell(world, Rewired, craft, craft)
                world.remove(craft, Miswired)
                if how != STRAIGHT:
                    world.add(craft, Miswired(how=how, asked=(0, 0)))
            if how != STRAIGHT:
                world.get(craft, Miswired).asked = controls.x, controls.y
                x, y = -controls.x if how[0] else controls.x, -controls.y if how[1] else controls.y
                controls.x, controls.y = (y, x) if how[2] else (x, y)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        it = world.get(thing, Reversed)
        if it.x or it.y or it.swap:
            return None
        return Idle(code="no_change", message="it reverses nothing: set `x`, `y` or `swap`")


class Unwire(esper.Processor):
    """Controls hold until they are set again, so each step leaves them as they were asked."""

    serves = Miswired

    def process(self, world: World) -> None:
        for _, (controls, miswired) in world.query(Controls, Miswired):
            controls.x, controls.y = miswired.asked
