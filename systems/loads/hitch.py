from math import dist

import esper

from components.events import Hitched
from components.flight import Body, Controls
from components.loads import Tow
from components.places import Lock
from components.states import NOT_FLYING, Standing
from systems.shared.cables import hook_of, ring_of
from systems.shared.incidents import tell
from systems.world import World


class Hitch(esper.Processor):
    """A craft takes up a load that it flies close to, and lets go when both are down."""

    serves = Tow

    def process(self, world: World) -> None:
        loads = world.query(Body, Tow)
        for load, (body, tow) in loads:
            if tow.craft is not None:
                if tow.resting and world.find(tow.craft, Standing):
                    tow.craft = None
            elif not tow.delivered:
                for craft, (flyer, _) in world.query(Body, Controls, without=NOT_FLYING):
                    near = dist(hook_of(flyer), ring_of(body)) <= min(tow.reach, tow.cable)
                    if near and craft != load and all(t.craft != craft for _, (_, t) in loads):
                        tow.craft = craft
                        tell(world, Hitched, load, craft)
                        break
        for load, (tow, _) in world.query(Tow, Lock):
            if tow.delivered or tow.goal is None:
                world.remove(load, Lock)
