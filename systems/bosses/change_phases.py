from collections.abc import Sequence
from copy import copy

from components.base import Entity
from components.bosses import Boss, Dormant, Phase
from components.units import steps
from systems.part import Draft, PartSystem
from systems.shared.fights import fight_with
from systems.travellers.follow import catch_up
from systems.world import World

ARRIVAL_STEPS = steps(1)  # a warning, so that nothing appears on top of a craft


class ChangePhases(PartSystem):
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

    def on_check(self, thing: Draft, shift: Sequence[Draft]) -> str | None:
        if any(other.find(Boss) for other in shift):
            return None
        return "its Phase never comes, as nothing has a Boss: add one, or drop the Phase"

    def on_spawn(self, world: World, thing: Entity) -> None:
        put_away(world, thing)


def put_away(world: World, thing: Entity) -> None:
    dormant = Dormant(parts=tuple(map(copy, world.parts(thing))))
    world.rebuild(thing, world.get(thing, Phase), dormant)
