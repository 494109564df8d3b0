from copy import copy

import esper

from components.base import Entity
from components.bosses import Dormant, Phase
from components.units import steps
from systems.shared.fights import fight_with
from systems.travellers.follow import catch_up
from systems.world import World

ARRIVAL_STEPS = steps(1)  # a warning, so that nothing appears on top of a craft


class ChangePhases(esper.Processor):
    """Things come and go with the phases of a fight."""

    serves = Phase

    def process(self, world: World) -> None:
        for thing, (phase,) in world.query(Phase, without=Dormant):
            if fight_with(world, phase) is None:
                put_away(world, thing)
        for thing, (phase, dormant) in world.query(Phase, Dormant):
            boss = fight_with(world, phase)
            if boss and world.clock.step >= boss.since + ARRIVAL_STEPS:
                world.rebuild(thing, *map(copy, dormant.parts))
                catch_up(world, thing)


def put_away(world: World, thing: Entity) -> None:
    dormant = Dormant(parts=tuple(map(copy, world.parts(thing))))
    world.rebuild(thing, world.get(thing, Phase), dormant)
