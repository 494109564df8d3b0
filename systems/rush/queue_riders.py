from copy import copy

import esper

from components.riders import Queued
from components.rush import Rush
from systems.query import Query
from systems.world import World

QUEUED = Query(Queued)


class QueueRiders(esper.Processor):
    """Once all the riders of a Rush have been called, they queue again, in the same order."""

    serves = Rush

    def process(self, world: World) -> None:
        if not world[QUEUED]:
            for parts in world.resource(Rush).riders:
                world.spawn(*map(copy, parts), Queued())
